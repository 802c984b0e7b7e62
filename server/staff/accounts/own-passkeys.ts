import { and, eq } from 'drizzle-orm';
import type { Assertion, Attestation } from '#contract/identity/webauthn.ts';
import { issueConfirmation } from '#server/identity/passkeys/challenges.ts';
import { unknownPasskey } from '#server/identity/passkeys/webauthn.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { OfficeContext, StaffInput } from '../calls/staff-handlers.ts';
import { assertOwner } from './own-account.ts';
import { isPasskeyOf, passkeySteps, staffPasskeysOf } from './passkeys.ts';
import { staffAccounts, staffPasskeys } from './tables.ts';

const inSession = (context: OfficeContext, purpose: string) =>
  passkeySteps(context, context.staff, [purpose, context.cookie.token ?? '']);

/** Makes changes to the account's passkeys take turns, and refuses if it has been reset meanwhile. */
async function lockAccount({ db, staff }: OfficeContext) {
  const isUnchanged = and(eq(staffAccounts.id, staff.id), eq(staffAccounts.passwordHash, staff.passwordHash ?? ''));
  const [locked] = await db.select().from(staffAccounts).where(isUnchanged).for('no key update');
  if (!locked) throw new Refusal('modify.old.wrong', 'The password has just changed.');
}

export async function startAddingPasskey(context: OfficeContext, input: StaffInput<'staffAddPasskeyOptions'>) {
  await assertOwner(context, input.password, 'password');
  return inSession(context, 'add').creationOptions(input.origin);
}

export async function addOwnPasskey(context: OfficeContext, sent: Attestation) {
  context.log.arguments = {};
  await lockAccount(context);
  context.log.arguments = { name: (await inSession(context, 'add').add(sent)).name };
  return null;
}

export async function renameOwnPasskey(
  { db, staff, log }: OfficeContext,
  { id, name }: StaffInput<'staffRenamePasskey'>,
) {
  log.arguments = { name };
  const [renamed] = await db.update(staffPasskeys).set({ name }).where(isPasskeyOf(staff.id, id)).returning();
  if (!renamed) throw unknownPasskey();
  return null;
}

export async function removeOwnPasskey(context: OfficeContext, { id, password }: StaffInput<'staffRemovePasskey'>) {
  const { staff, log } = context;
  log.arguments = {};
  await assertOwner(context, password, 'password');
  await context.db.transaction(async (db) => {
    await lockAccount({ ...context, db });
    const [removed] = await db.delete(staffPasskeys).where(isPasskeyOf(staff.id, id)).returning();
    log.arguments = { name: removed?.name };
    // Recovery codes run out, so they do not count.
    if (!staff.totpKey && (await staffPasskeysOf(db, staff.id)).length === 0) {
      throw new Refusal('security.last_way_in', 'The account has no authenticator. Add another passkey first.');
    }
  });
  return null;
}

export const startConfirmation = (context: OfficeContext, origin: string) =>
  inSession(context, 'confirm').requestOptions(origin);

export async function confirmWithPasskey(context: OfficeContext, sent: Assertion) {
  context.log.arguments = {};
  context.log.arguments = { name: (await inSession(context, 'confirm').check(sent)).name };
  return issueConfirmation(context, context.cookie.token ?? '');
}
