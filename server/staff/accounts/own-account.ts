import { and, eq } from 'drizzle-orm';
import { isPasskeyConfirmation } from '#contract/identity/passkey-confirmation.ts';
import { hashPassword, passwordMatches } from '#server/identity/members/passwords.ts';
import { assertConfirmation } from '#server/identity/passkeys/challenges.ts';
import { describePasskey } from '#server/identity/passkeys/webauthn.ts';
import { assertGoodNewPassword, sameAsOld } from '#server/identity/passwords/new-password.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { checkGuess } from '#server/platform/limits/guesses.ts';
import { MINUTE_MS } from '#server/platform/time.ts';
import type { OfficeContext, StaffInput } from '../calls/staff-handlers.ts';
import { assertOwnLogin, hasDemoLogin } from './find-account.ts';
import { staffPasskeysOf } from './passkeys.ts';
import { newRecoveryCodes } from './second-factor.ts';
import { endSessionsOf } from './sessions.ts';
import { staffAccounts, type StaffAccount } from './tables.ts';

const MAX_GUESSES = 10;

export const describeOwnAccount = async ({ db, staff, config }: OfficeContext) => ({
  hasDemoLogin: hasDemoLogin(staff),
  recoveryCodesLeft: staff.recoveryCodeHashes.length,
  passwordLength: config.register.fields.password,
  passkeys: (await staffPasskeysOf(db, staff.id)).map(describePasskey),
});

export async function assertOwner(context: OfficeContext, password: string, field: string) {
  const { staff, cookie } = context;
  assertOwnLogin(staff);
  if (isPasskeyConfirmation(password)) return assertConfirmation(context, cookie.token ?? '', password);
  // By session, so that whoever holds a stolen one cannot keep the owner from ending it.
  const guesses = { key: ['staff-old-password', cookie.token ?? ''], windowMs: 15 * MINUTE_MS };
  if (!(await checkGuess(context, guesses, MAX_GUESSES, () => passwordMatches(password, staff.passwordHash)))) {
    throw new Refusal('modify.old.wrong', 'That is not the present password.', { field });
  }
}

/** Refuses if the account was reset, or its password changed, while the password was being checked. */
async function change({ db, staff }: OfficeContext, values: Partial<StaffAccount>) {
  const [changed] = await db
    .update(staffAccounts)
    .set(values)
    .where(and(eq(staffAccounts.id, staff.id), eq(staffAccounts.passwordHash, staff.passwordHash ?? '')))
    .returning({ id: staffAccounts.id });
  if (!changed) throw new Refusal('modify.old.wrong', 'The password has just changed.');
}

export async function changeOwnPassword(context: OfficeContext, input: StaffInput<'staffChangePassword'>) {
  await assertOwner(context, input.oldPassword, 'oldPassword');
  await assertGoodNewPassword(context, input.newPassword);
  if (await passwordMatches(input.newPassword, context.staff.passwordHash)) throw sameAsOld();
  const passwordHash = await hashPassword(input.newPassword);
  await context.db.transaction(async (db) => {
    await change({ ...context, db }, { passwordHash });
    await endSessionsOf({ db }, context.staff.id, context.cookie.token);
  });
  return null;
}

export async function renewRecoveryCodes(context: OfficeContext, password: string) {
  await assertOwner(context, password, 'password');
  const { recoveryCodes, recoveryCodeHashes } = newRecoveryCodes();
  await change(context, { recoveryCodeHashes });
  return { recoveryCodes };
}
