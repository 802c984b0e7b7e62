import { eq, sql } from 'drizzle-orm';
import type { RegisterMethod } from '#contract/identity/member.ts';
import { AccountType } from '#contract/identity/session.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { dayIn } from '#server/platform/time.ts';
import type { Member } from '../members/tables.ts';
import { sessions, type Session } from '../sessions/tables.ts';
import { memberVisits } from './tables.ts';

type Visitor = Pick<Member, 'id' | 'type'>;

/** A trial is no member, so it has no visits. */
export async function saveVisit(db: Db, member: Visitor, day: string, device: RegisterMethod) {
  if (member.type === AccountType.trial) return;
  await db
    .insert(memberVisits)
    .values({ memberId: member.id, day, device })
    .onConflictDoUpdate({
      target: [memberVisits.memberId, memberVisits.day],
      set: { device },
      setWhere: sql`excluded.device not in ('H5', ${memberVisits.device})`,
    });
}

/** The session remembers what it has recorded, so only a day's first request, or a change of device, writes. */
export async function recordVisit<Known extends Pick<Session, 'id' | 'visitDay' | 'device'>>(
  { db, config, now }: Services,
  { session, member }: { session: Known; member: Visitor },
  device: RegisterMethod,
): Promise<Known> {
  const visitDay = dayIn(config.brand.timeZone, now());
  if (session.visitDay === visitDay && session.device === device) return session;
  await saveVisit(db, member, visitDay, device);
  await db.update(sessions).set({ visitDay, device }).where(eq(sessions.id, session.id));
  return { ...session, visitDay, device };
}
