import { and, eq, gt } from 'drizzle-orm';
import { hashPassword } from '#server/identity/members/passwords.ts';
import { assertGoodNewPassword } from '#server/identity/passwords/new-password.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { LoginContext, StaffInput } from '../calls/staff-handlers.ts';
import { describeStaff, isPresent } from './find-account.ts';
import { startSession } from './log-in.ts';
import { NO_LOGIN } from './manage-accounts.ts';
import { passkeySteps } from './passkeys.ts';
import { newAuthenticator, newRecoveryCodes, stepOfCode, wrongCode } from './second-factor.ts';
import { staffAccounts, type StaffAccount } from './tables.ts';

interface Acceptance {
  token: string;
  password: string;
}

const invalid = () => new Refusal('staff.invitation_invalid', 'The invitation has expired, or has been used.');

const isInvitedBy = ({ now, isLocal }: LoginContext, token: string) =>
  and(
    eq(staffAccounts.invitationHash, sha256(token)),
    gt(staffAccounts.invitationExpiresAt, now()),
    isPresent,
    isLocal ? undefined : eq(staffAccounts.isDemo, false),
  );

async function invitedAccount(context: LoginContext, token: string) {
  const [account] = await context.db.select().from(staffAccounts).where(isInvitedBy(context, token));
  if (!account) throw invalid();
  return account;
}

export async function openInvitation(context: LoginContext, token: string) {
  const account = await invitedAccount(context, token);
  const { brand, register } = context.config;
  return {
    account: describeStaff(account),
    passwordLength: register.fields.password,
    authenticator: newAuthenticator(brand.name, account.username),
    isFirstAdmin: account.isFirstInvitation,
  };
}

async function checkInvitation(context: LoginContext, { token, password }: Acceptance) {
  const account = await invitedAccount(context, token);
  await assertGoodNewPassword(context, password, 'password');
  return account;
}

/** `addPasskey` runs in the transaction that spends the invitation. */
async function join(
  context: LoginContext,
  { token, password }: Acceptance,
  authenticator: Pick<StaffAccount, 'totpKey' | 'totpStep'>,
  addPasskey?: (db: Db) => Promise<unknown>,
) {
  const passwordHash = await hashPassword(password);
  const { recoveryCodes, recoveryCodeHashes } = newRecoveryCodes();
  await context.db.transaction(async (db) => {
    const [account] = await db
      .update(staffAccounts)
      .set({ ...NO_LOGIN, ...authenticator, passwordHash, recoveryCodeHashes, lastLoginAt: context.now() })
      .where(isInvitedBy(context, token))
      .returning();
    if (!account) throw invalid();
    await addPasskey?.(db);
    await startSession({ ...context, db }, account, 'invite/accept', addPasskey && 'passkey');
  });
  return { recoveryCodes };
}

export async function acceptInvitation(context: LoginContext, input: StaffInput<'staffAcceptInvitation'>) {
  const { totpKey, code } = input;
  await checkInvitation(context, input);
  const totpStep = stepOfCode(totpKey, code, context.now());
  if (!totpStep) throw wrongCode();
  return join(context, input, { totpKey, totpStep });
}

/** The password is checked here too, so that the device is not left with a passkey that was never accepted. */
export async function startInvitationPasskey(
  context: LoginContext,
  input: StaffInput<'staffInvitationPasskeyOptions'>,
) {
  const account = await checkInvitation(context, input);
  return passkeySteps(context, account, ['invitation', input.token]).creationOptions(input.origin);
}

export async function acceptWithPasskey(context: LoginContext, input: StaffInput<'staffAcceptInvitationWithPasskey'>) {
  const account = await checkInvitation(context, input);
  return join(context, input, { totpKey: '', totpStep: 0 }, (db) =>
    passkeySteps({ ...context, db }, account, ['invitation', input.token]).add(input),
  );
}
