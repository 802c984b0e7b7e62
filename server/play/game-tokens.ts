import { addMilliseconds } from 'date-fns/addMilliseconds';
import { differenceInMilliseconds } from 'date-fns/differenceInMilliseconds';
import { and, eq } from 'drizzle-orm';
import { preparedQuery, preparedWrite, type Given } from '#contract/core/prepared-query.ts';
import { AccountType } from '#contract/identity/session.ts';
import { members } from '#server/identity/members/tables.ts';
import { keepAlive, sessionExpired } from '#server/identity/sessions/sessions.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import { recordVisit } from '#server/identity/visits/record-visit.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { errorCodeOf, rootCause } from '#server/platform/operator-error.ts';
import type { Services } from '#server/platform/services.ts';
import { createToken, sha256 } from '#server/platform/tokens.ts';
import { gameTokens } from './tables.ts';

const IDLE_LIFETIME_MS = 15 * 60_000;
const RENEWAL_STEP_MS = 60_000;
const FOREIGN_KEY_VIOLATION = '23503';

type Grant = Omit<typeof gameTokens.$inferInsert, 'tokenHash' | 'expiresAt'>;

const expiryFrom = (now: Date) => addMilliseconds(now, IDLE_LIFETIME_MS);

export async function issueGameToken({ db, now }: Services, grant: Grant) {
  const { token, hash } = createToken();
  await db
    .insert(gameTokens)
    .values({ ...grant, tokenHash: hash, expiresAt: expiryFrom(now()) })
    .catch((error: unknown) => {
      // A logout or a closing has deleted the session since the request began.
      throw errorCodeOf(rootCause(error)) === FOREIGN_KEY_VIOLATION ? sessionExpired() : error;
    });
  return token;
}

const findGrant = preparedQuery('select "game_tokens"', (db, given: Given<{ tokenHash: string; provider: string }>) =>
  db
    .select({
      grant: { gameId: gameTokens.gameId, currency: gameTokens.currency, expiresAt: gameTokens.expiresAt },
      session: {
        id: sessions.id,
        remembered: sessions.remembered,
        createdAt: sessions.createdAt,
        lastSeenAt: sessions.lastSeenAt,
        visitDay: sessions.visitDay,
        device: sessions.device,
      },
      member: { id: members.id, type: members.type, disabledAt: members.disabledAt },
    })
    .from(gameTokens)
    .innerJoin(sessions, eq(sessions.id, gameTokens.sessionId))
    .innerJoin(members, eq(members.id, sessions.memberId))
    .where(and(eq(gameTokens.tokenHash, given.tokenHash), eq(gameTokens.provider, given.provider))),
);

const renewGrant = preparedWrite('update "game_tokens"', gameTokens, (db, change, { hash }: Given<{ hash: string }>) =>
  db.update(gameTokens).set(change).where(eq(gameTokens.tokenHash, hash)),
);

/** Returns whose token this is, and for which game. Each use extends the token and the login that launched the game. */
export async function redeemGameToken(services: Services, provider: string, token: string) {
  const { db, now } = services;
  const tokenHash = sha256(token);
  const [found] = await findGrant(db, { tokenHash, provider });
  if (!found) throw new Refusal('wallet.token_invalid', 'The game token is unknown, or its member has logged out.');
  const { grant, member } = found;
  if (grant.expiresAt <= now() || !(await keepAlive(services, found))) {
    throw new Refusal('wallet.token_expired', 'The game token has expired.');
  }
  // A member who plays on past midnight makes no request but the game's.
  await recordVisit(services, found, found.session.device ?? 'H5');
  const expiresAt = expiryFrom(now());
  if (differenceInMilliseconds(expiresAt, grant.expiresAt) >= RENEWAL_STEP_MS) {
    await renewGrant(db, { expiresAt }, { hash: tokenHash });
  }
  const trial = member.type === AccountType.trial;
  return { memberId: member.id, gameId: grant.gameId, currency: grant.currency, trial };
}
