import { differenceInMilliseconds } from 'date-fns/differenceInMilliseconds';
import { isPasskeyConfirmation } from '#contract/identity/passkey-confirmation.ts';
import type { CallInput } from '#server/platform/http/handlers.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { checkGuess } from '#server/platform/limits/guesses.ts';
import type { Services } from '#server/platform/services.ts';
import { MINUTE_MS } from '#server/platform/time.ts';
import { hashPassword, passwordMatches } from '../members/passwords.ts';
import { assertConfirmation } from '../passkeys/challenges.ts';
import { removePasskeysOf } from '../passkeys/find-passkeys.ts';
import { isPasswordUnchanged, type Login } from '../sessions/sessions.ts';
import { assertConfirmed, assertGoodNewPassword, replacePassword, sameAsOld } from './new-password.ts';
import { hashTemporary } from './temporary-passwords.ts';

const FRESH_LOGIN_MS = 10 * MINUTE_MS;
const GUESS_WINDOW_MS = 15 * MINUTE_MS;
const MAX_GUESSES = 10;

/** Whether it is the account's password, or the temporary one that opened this session. */
async function isCurrentPassword({ member, session }: Login, password: string): Promise<boolean> {
  return session.temporaryPasswordHash === hashTemporary(password) || passwordMatches(password, member.passwordHash);
}

function guessPassword(context: Services & Login, password: string) {
  // By session, so that whoever holds a stolen one cannot keep the owner from ending it.
  const guesses = { key: ['old-password', context.session.id], windowMs: GUESS_WINDOW_MS };
  return checkGuess(context, guesses, MAX_GUESSES, () => isCurrentPassword(context, password));
}

export async function assertOwner(context: Services & Login, oldPassword: string, field = 'oldPassword') {
  const { member, session } = context;
  if (isPasskeyConfirmation(oldPassword)) return assertConfirmation(context, session.id, oldPassword);
  if (!member.passwordHash && !session.temporaryPasswordHash) {
    // With no password to ask for, a recent login is required instead, so that a phone left unlocked is not enough.
    if (differenceInMilliseconds(context.now(), session.createdAt) < FRESH_LOGIN_MS) return;
    throw new Refusal('modify.login_again', 'Without a password, this can only be done soon after logging in.');
  }
  if (!(await guessPassword(context, oldPassword))) {
    throw new Refusal('modify.old.wrong', 'That is not the present password.', { field });
  }
}

export async function changePassword(context: Services & Login, input: CallInput<'changePassword'>) {
  const { db, member, session } = context;
  await assertGoodNewPassword(context, input.newPassword);
  assertConfirmed(input.newPassword, input.confirmNewPassword, 'confirmNewPassword');
  // If the first try worked, neither the old password nor the temporary one is valid any more.
  if (input.isRetry && !session.temporaryPasswordHash && (await guessPassword(context, input.newPassword))) return null;
  await assertOwner(context, input.oldPassword);
  if (await isCurrentPassword(context, input.newPassword)) throw sameAsOld();
  const passwordHash = await hashPassword(input.newPassword);
  await db.transaction(async (tx) => {
    if (!(await isPasswordUnchanged(tx, member)))
      throw new Refusal('modify.old.wrong', 'The password has just changed.');
    await replacePassword(tx, member.id, passwordHash, session.id);
    // This change completes a reset by email.
    if (session.temporaryPasswordHash) await removePasskeysOf(tx, member.id);
  });
  return null;
}
