import { eq } from 'drizzle-orm';
import type { SessionGrant } from '#contract/session.ts';
import { Refusal } from '../http/refusal.ts';
import { members, type Member } from '../members/tables.ts';
import type { Services } from '../services.ts';
import { createToken, sha256 } from '../tokens.ts';
import { sessions, type Session } from './tables.ts';

export interface Login {
  session: Session;
  member: Member;
}

const MINUTE_MS = 60_000;
// Spares a write on most requests, and costs the idle time at most this much.
const ACTIVITY_STEP_MS = 15_000;

export async function startSession({ db, now }: Services, member: Member, remembered: boolean): Promise<SessionGrant> {
  const { token, hash } = createToken();
  await db
    .insert(sessions)
    .values({ tokenHash: hash, memberId: member.id, remembered, createdAt: now(), lastSeenAt: now() });
  return { token, userName: member.username, type: member.type, firstTimeLogin: false };
}

/** Counts a request as activity. Gives false, and changes nothing, when the login is over. */
export async function keepAlive({ db, now, config }: Services, { session, member }: Login): Promise<boolean> {
  const limits = config.sessions;
  const [idleLimit, totalLimit] = session.remembered
    ? [limits.rememberedIdleMinutes, limits.rememberedTotalMinutes]
    : [limits.idleMinutes, limits.totalMinutes];
  const idleMs = now().getTime() - session.lastSeenAt.getTime();
  const totalMs = now().getTime() - session.createdAt.getTime();
  if (member.disabledAt || idleMs >= idleLimit * MINUTE_MS || totalMs >= totalLimit * MINUTE_MS) return false;
  if (idleMs >= ACTIVITY_STEP_MS)
    await db.update(sessions).set({ lastSeenAt: now() }).where(eq(sessions.id, session.id));
  return true;
}

export async function resumeSession(services: Services, token: string): Promise<Login> {
  const [login] = await services.db
    .select({ session: sessions, member: members })
    .from(sessions)
    .innerJoin(members, eq(members.id, sessions.memberId))
    .where(eq(sessions.tokenHash, sha256(token)));
  if (login && (await keepAlive(services, login))) return login;
  throw new Refusal('session.expired', 'The session is over. Log in again.');
}
