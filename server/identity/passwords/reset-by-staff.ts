import { addMinutes } from 'date-fns/addMinutes';
import { isRegistered } from '#contract/identity/roles.ts';
import type { EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { assertOpen } from '../members/manage-members.ts';
import type { Member } from '../members/tables.ts';
import { removePasskeysOf } from '../passkeys/find-passkeys.ts';
import { forgetFailures } from '../sessions/login-failures.ts';
import { replacePassword } from './new-password.ts';
import { issueTemporaryPassword } from './temporary-passwords.ts';

// Longer than one that is mailed, since staff may reach the member only hours later.
const VALID_MINUTES = 24 * 60;

/** The old password and the passkeys stop working, since someone else may have them. `context.db` must be a transaction. */
export async function resetByStaff(context: EventContext, member: Member) {
  assertOpen(member);
  if (!isRegistered(member.type)) {
    throw new Refusal('staff.member_on_trial', `${member.username} is a trial account, which has no password.`);
  }
  const expiresAt = addMinutes(context.now(), VALID_MINUTES);
  await replacePassword(context.db, member.id, null);
  await removePasskeysOf(context.db, member.id);
  await forgetFailures(context, member);
  return { member: member.username, password: await issueTemporaryPassword(context, member.id, expiresAt), expiresAt };
}
