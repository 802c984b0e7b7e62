import { eq } from 'drizzle-orm';
import { SOCIAL_FLAGS } from '#contract/core/whitelabel.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { CallContext } from '#server/platform/http/handlers.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { lockMember } from '../members/find-member.ts';
import type { Member } from '../members/tables.ts';
import { hasWorkingPasskey } from '../passkeys/find-passkeys.ts';
import type { Login } from '../sessions/sessions.ts';
import { socialIdentities } from '../social/tables.ts';

async function canLogIn(context: CallContext, { id, passwordHash, mobileProved }: Member) {
  const { db, flags } = context;
  if (passwordHash || (mobileProved && flags.MOBILEVERCODELOGIN3)) return true;
  const linked = await db.select().from(socialIdentities).where(eq(socialIdentities.memberId, id));
  return linked.some(({ provider }) => flags[SOCIAL_FLAGS[provider]]) || hasWorkingPasskey(context, id);
}

/** Removes one way to log in, and refuses if that leaves the member none. */
export const removeWayIn = (context: CallContext & Login, remove: (tx: Db) => Promise<unknown>) =>
  context.db.transaction(async (db) => {
    // The lock keeps two removals at once from each relying on what the other removes.
    const member = (await lockMember(db, context.member.id)) ?? context.member;
    await remove(db);
    if (!(await canLogIn({ ...context, db }, member))) {
      throw new Refusal('security.last_way_in', 'This is the only way to log in. Set a password first.');
    }
  });
