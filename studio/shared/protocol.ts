import * as v from 'valibot';
import { MINOR_UNITS_PER_COIN, Money } from '#contract/fields.ts';

/** The stakes on offer, in minor units. */
export const STAKES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].map((coins) => coins * MINOR_UNITS_PER_COIN);

/** The least time from the start of one round to the start of the next. */
export const ROUND_INTERVAL_MS = 2500;

export const CLIENT_SEED_MAX_LENGTH = 64;

/** The studio's own refusals. Those of the wallet and the site reach the page unchanged. */
export const studioErrorStatus = {
  'studio.too_soon': 429,
  'studio.key_reused': 409,
  'studio.round_open': 409,
  'studio.round_cancelled': 409,
  'studio.wallet_unreachable': 503,
} as const;

/** What comes with `studio.too_soon`. */
export const TooSoon = v.object({ retryAfterMs: v.number() });

export const SpinRequest = v.object({
  /** Made by the page, once per spin, and sent again with every retry. */
  key: v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/)),
  stake: v.picklist(STAKES),
});
export type SpinRequest = v.InferOutput<typeof SpinRequest>;

/** Control characters and lone surrogates would not survive being stored, shown and typed again. */
export const ClientSeed = v.pipe(v.string(), v.maxLength(CLIENT_SEED_MAX_LENGTH), v.regex(/^[^\p{Cc}\p{Cs}]+$/u));
export const ClientSeedRequest = v.object({ clientSeed: ClientSeed });

export const RoundOutcome = v.object({ stops: v.array(v.number()) });
export type RoundOutcome = v.InferOutput<typeof RoundOutcome>;

export const PlayedRound = v.object({
  id: v.string(),
  stake: Money,
  payout: Money,
  outcome: RoundOutcome,
  serverSeedHash: v.string(),
  clientSeed: v.string(),
  nonce: v.number(),
});
export type PlayedRound = v.InferOutput<typeof PlayedRound>;

export const Totals = v.object({ spins: v.number(), net: Money });
export type Totals = v.InferOutput<typeof Totals>;

export const SessionView = v.object({ gameId: v.string(), balance: Money, elapsedMs: v.number(), totals: Totals });
export type SessionView = v.InferOutput<typeof SessionView>;

export const SpinResult = v.object({ round: PlayedRound, balance: Money, totals: Totals });
export type SpinResult = v.InferOutput<typeof SpinResult>;

export const FairnessView = v.object({
  serverSeedHash: v.string(),
  nextServerSeedHash: v.string(),
  clientSeed: v.string(),
  /** The nonce that the next round will use. */
  nonce: v.number(),
  revealed: v.nullable(v.object({ serverSeed: v.string(), serverSeedHash: v.string() })),
  /** The player's latest rounds of this game, newest first. `serverSeed` is null until that seed is rotated out. */
  rounds: v.array(v.object({ ...PlayedRound.entries, serverSeed: v.nullable(v.string()) })),
});
export type FairnessView = v.InferOutput<typeof FairnessView>;
