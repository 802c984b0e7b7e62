import { differenceInMilliseconds } from 'date-fns/differenceInMilliseconds';
import { subMilliseconds } from 'date-fns/subMilliseconds';
import { and, eq, lte, or } from 'drizzle-orm';
import type { Call } from '#contract/core/call.ts';
import { logout, TOKEN_HASH_PREFIX, type SessionGrant } from '#contract/identity/session.ts';
import type { Config } from '#server/platform/config/schema.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import type { Services } from '#server/platform/services.ts';
import { dayIn, MINUTE_MS, SECOND_MS } from '#server/platform/time.ts';
import { createToken, sha256 } from '#server/platform/tokens.ts';
import { lockMember } from '../members/find-member.ts';
import { members, type Member } from '../members/tables.ts';
import { deviceOf } from '../visits/device.ts';
import { recordVisit, saveVisit } from '../visits/record-visit.ts';
import { describeDevice } from './user-agent.ts';
import { sessions, type Session } from './tables.ts';

export interface Login {
  session: Session;
  member: Member;
}

/** As much of a login as says whether it is live. */
interface LoginState {
  session: Pick<Session, 'id' | 'remembered' | 'createdAt' | 'lastSeenAt'>;
  member: Pick<Member, 'disabledAt'>;
}

// Activity is recorded at most this often, which saves a write on most requests.
const ACTIVITY_STEP_MS = 15_000;

function lifetimes({ sessions: limits }: Config, remembered: boolean) {
  const [idle, total] = remembered
    ? [limits.rememberedIdleMinutes, limits.rememberedTotalMinutes]
    : [limits.idleMinutes, limits.totalMinutes];
  return { idleMs: idle * MINUTE_MS, totalMs: total * MINUTE_MS };
}

/** When a session ends if nothing more happens, in milliseconds since the epoch. */
export function sessionEnd(config: Config, session: LoginState['session']): number {
  const { idleMs, totalMs } = lifetimes(config, session.remembered);
  return Math.min(session.lastSeenAt.getTime() + idleMs, session.createdAt.getTime() + totalMs);
}

export const describeLogin = (member: Member, session: { temporaryPasswordHash?: string | null }) => ({
  userName: member.username,
  type: member.type,
  firstTimeLogin: Boolean(session.temporaryPasswordHash),
});

/**
 * Locks the member until the transaction ends, and tells whether the password is still the one that was read. Checking
 * a password is slow, and a change that lands meanwhile must win.
 */
export async function isPasswordUnchanged(tx: Db, { id, passwordHash }: Member): Promise<boolean> {
  return (await lockMember(tx, id))?.passwordHash === passwordHash;
}

interface SessionOptions {
  /** From `sessionIdFor`, so that a retry can find the session. */
  id?: string;
  remembered?: boolean;
  temporaryPasswordHash?: string;
}

export async function startSession(
  { db, now, config, visit }: Services & { visit: Visit },
  member: Member,
  { id, remembered = false, temporaryPasswordHash }: SessionOptions = {},
): Promise<SessionGrant> {
  const { token, hash } = createToken();
  await db.transaction(async (tx) => {
    if (!(await isPasswordUnchanged(tx, member)))
      throw new Refusal('login.wrong_credentials', 'The password has just changed.');
    const createdAt = now();
    const row = {
      tokenHash: hash,
      memberId: member.id,
      remembered,
      temporaryPasswordHash,
      homeScreen: visit.homeScreen,
      ...describeDevice(visit.userAgent),
      device: deviceOf({ config, visit }, member.registerMethod),
      visitDay: dayIn(config.brand.timeZone, createdAt),
      createdAt,
      lastSeenAt: createdAt,
    };
    const inserted = await tx
      .insert(sessions)
      .values({ ...row, id })
      .onConflictDoNothing()
      .returning();
    // The same request has opened a session before, and that one is in use.
    if (inserted.length === 0) await tx.insert(sessions).values(row);
    await saveVisit(tx, member, row.visitDay, row.device);
  });
  return { token, ...describeLogin(member, { temporaryPasswordHash }) };
}

const isLive = ({ now, config }: Services, { session, member }: LoginState) =>
  !member.disabledAt && now().getTime() < sessionEnd(config, session);

/** Counts a request as activity. Returns false, and changes nothing, when the login is over. */
export async function keepAlive(services: Services, login: LoginState): Promise<boolean> {
  const { db, now } = services;
  if (!isLive(services, login)) return false;
  if (differenceInMilliseconds(now(), login.session.lastSeenAt) >= ACTIVITY_STEP_MS) {
    await db.update(sessions).set({ lastSeenAt: now() }).where(eq(sessions.id, login.session.id));
  }
  return true;
}

/** A token's hash can end its session, and do nothing else. */
const hashFor = (call: Call, token: string) =>
  call === logout && token.startsWith(TOKEN_HASH_PREFIX) ? token.slice(TOKEN_HASH_PREFIX.length) : sha256(token);

export const sessionExpired = () => new Refusal('session.expired', 'The session is over. Log in again.');

export async function resumeSession(
  services: Services,
  token: string,
  call: Call,
  background: boolean,
): Promise<Login> {
  const [login] = await services.db
    .select({ session: sessions, member: members })
    .from(sessions)
    .innerJoin(members, eq(members.id, sessions.memberId))
    .where(eq(sessions.tokenHash, hashFor(call, token)));
  if (login && (background ? isLive(services, login) : await keepAlive(services, login))) return login;
  // A logout that was made offline may arrive late, and must still end the device's notifications.
  if (login && call === logout) await services.db.delete(sessions).where(eq(sessions.id, login.session.id));
  throw sessionExpired();
}

export async function renewSession(context: Services & Login & { visit: Visit }, reportedDevice?: string) {
  const { db, now, config, session, member } = context;
  if (reportedDevice) await recordVisit(context, context, deviceOf(context, reportedDevice));
  const lastSeenAt = now();
  await db.update(sessions).set({ lastSeenAt }).where(eq(sessions.id, session.id));
  const remainingMs = sessionEnd(config, { ...session, lastSeenAt }) - lastSeenAt.getTime();
  return { ...describeLogin(member, session), expiresInSeconds: Math.floor(remainingMs / SECOND_MS) };
}

/** A condition on `sessions`. */
export function hasEnded({ now, config }: Services) {
  const ofKind = (remembered: boolean) => {
    const { idleMs, totalMs } = lifetimes(config, remembered);
    const isOver = or(
      lte(sessions.lastSeenAt, subMilliseconds(now(), idleMs)),
      lte(sessions.createdAt, subMilliseconds(now(), totalMs)),
    );
    return and(eq(sessions.remembered, remembered), isOver);
  };
  return or(ofKind(false), ofKind(true));
}
