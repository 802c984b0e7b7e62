import { normalizeUsername } from '#contract/identity/account-rules.ts';
import { answerLanguage } from '#server/platform/config/languages.ts';
import type { CallContext, CallInput } from '#server/platform/http/handlers.ts';
import { limit } from '#server/platform/limits/limits.ts';
import { resetMail } from '../code-messages.ts';
import { resetMails } from '../counters.ts';
import { memberByUsername } from '../members/find-member.ts';
import { hashPassword, passwordMatches } from '../members/passwords.ts';
import { readMobile } from '../mobile/numbers.ts';
import { proveMobile } from '../mobile/prove-mobile.ts';
import { removePasskeysOf } from '../passkeys/find-passkeys.ts';
import { assertEnabled, ownerOfNumber } from '../sessions/login-rules.ts';
import { resetFailures } from '../sessions/login-failures.ts';
import { assertGoodNewPassword, replacePassword, sameAsOld } from './new-password.ts';
import { issueTemporaryPassword, TEMPORARY_MINUTES } from './temporary-passwords.ts';

const MAILS_PER_HOUR = 5;

export async function resetByEmail(context: CallContext, input: CallInput<'resetByEmail'>) {
  const { db, config } = context;
  const email = input.email.toLowerCase();
  await limit(context, resetMails(normalizeUsername(input.username), email), MAILS_PER_HOUR);

  const member = await memberByUsername(db, input.username);
  if (!member?.email || member.email.toLowerCase() !== email || member.disabledAt) return null;
  const password = await issueTemporaryPassword(context, member.id);
  const facts = { brand: config.brand.name, username: member.username, password, minutes: TEMPORARY_MINUTES };
  // Not awaited: the mail server's delay, or its failure, would tell that the account exists.
  context.sendMail?.({ to: member.email, ...resetMail(answerLanguage(input, config), facts) }).catch(context.logError);
  return null;
}

export async function resetByPhone(context: CallContext, input: CallInput<'resetByPhone'>) {
  const { db, config } = context;
  const mobile = readMobile(config, input.mobileNum, input.countryDialingCode);
  await assertGoodNewPassword(context, input.newPassword);
  // The proof comes first, or "same as the old one" would test passwords for anybody.
  const proof = await proveMobile(context, 'reset', mobile, input);
  const member = await ownerOfNumber(context, proof);
  assertEnabled(member);
  if (await passwordMatches(input.newPassword, member.passwordHash)) throw sameAsOld();

  const passwordHash = await hashPassword(input.newPassword);
  await db.transaction(async (tx) => {
    await replacePassword(tx, member.id, passwordHash);
    await removePasskeysOf(tx, member.id);
    await proof.spend(tx);
  });
  await resetFailures(context, member);
  return null;
}
