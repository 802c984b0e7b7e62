import * as v from 'valibot';
import { MINOR_UNITS_PER_COIN, Money } from '#contract/core/fields.ts';
import { Proof } from '#contract/play/receipt.ts';
import { MAX_STEPS } from './rules.ts';
import { Title } from './titles.ts';

/** The stakes on offer, in minor units. */
export const STAKES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].map((coins) => coins * MINOR_UNITS_PER_COIN);

/** Each launch in free play starts with this balance. */
export const FREE_CREDIT = 10_000 * MINOR_UNITS_PER_COIN;

export const CLIENT_SEED_MAX_LENGTH = 64;

/** The studio's own refusals. Those of the wallet and the site reach the page unchanged. */
export const studioErrorStatus = {
  'studio.too_soon': 429,
  'studio.key_reused': 409,
  'studio.round_open': 409,
  'studio.round_cancelled': 409,
  'studio.step_taken': 409,
  'studio.game_changed': 409,
  'studio.bets_closed': 409,
  'studio.ticket_limit': 409,
  'studio.wallet_unreachable': 503,
} as const;

/** The detail of the refusals `studio.too_soon` and `studio.bets_closed`. */
export const TooSoon = v.object({ retryAfterMs: v.number() });

export const RoundRequest = v.object({
  /** The page makes one key for each round, and sends it again with every retry. */
  key: v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/)),
  stake: v.picklist(STAKES),
  /** Each game has its own bets, such as `spin`, a lottery number, or the chips on a layout. */
  bet: v.pipe(v.string(), v.regex(/^[ -~]{1,1000}$/)),
  /** The rules that the page shows. Without them, a bet that the title took in release 0.1.0 is played as it was then. */
  rulesId: v.optional(v.pipe(v.string(), v.maxLength(64))),
  /** A ticket names the index of the draw whose hash the player was shown. */
  draw: v.optional(v.pipe(v.number(), v.safeInteger())),
});
export type RoundRequest = v.InferOutput<typeof RoundRequest>;

export const StepRequest = v.object({
  roundId: v.pipe(v.string(), v.uuid()),
  /** The number of actions before this one. It makes a repeat harmless, and stops a second tab from acting too. */
  step: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_STEPS - 1)),
  action: v.pipe(v.string(), v.regex(/^[ -~]{0,64}$/)),
});
export type StepRequest = v.InferOutput<typeof StepRequest>;

/** Control characters and lone surrogates are refused, since they could not be stored, shown and typed again. */
export const ClientSeed = v.pipe(v.string(), v.maxLength(CLIENT_SEED_MAX_LENGTH), v.regex(/^[^\p{Cc}\p{Cs}]+$/u));
export const ClientSeedRequest = v.object({ clientSeed: ClientSeed });

export const DrawView = v.object({
  /** The index is also the draw's nonce. The draw's client seed is the game's id. */
  index: v.number(),
  numero: v.string(),
  serverSeedHash: v.string(),
  /** Until the draw is made, this is null and `numbers` is empty. */
  serverSeed: v.nullable(v.string()),
  numbers: v.array(v.number()),
});
export type DrawView = v.InferOutput<typeof DrawView>;

export const DrawBoard = v.object({
  next: DrawView,
  drawsInMs: v.number(),
  /** The draws that are on sale, starting with `next`. */
  upcoming: v.array(DrawView),
  /** These are newest first. */
  past: v.array(DrawView),
});
export type DrawBoard = v.InferOutput<typeof DrawBoard>;

export const PlayedRound = v.object({
  id: v.string(),
  rulesId: v.string(),
  bet: v.string(),
  actions: v.array(v.string()),
  /** While the round waits for a step: what the player may see of it, and when it counts as abandoned. */
  open: v.nullable(v.object({ view: v.unknown(), endsInMs: v.number() })),
  /** The round's whole cost, which for a bought feature is several stakes. */
  stake: Money,
  /** This includes any jackpot. It is null while the round is open, or a ticket waits for its draw. */
  payout: v.nullable(Money),
  jackpotWin: Money,
  /** The picks that the player's seeds produced. Replaying them gives the outcome. An open round shows none. */
  picks: Proof.entries.picks,
  serverSeedHash: v.string(),
  clientSeed: v.string(),
  nonce: v.number(),
  draw: v.nullable(DrawView),
});
export type PlayedRound = v.InferOutput<typeof PlayedRound>;

export const Totals = v.object({ rounds: v.number(), net: Money });
export type Totals = v.InferOutput<typeof Totals>;

export const JackpotView = v.object({ jackpot: Money });

const meters = { balance: Money, totals: Totals, ...JackpotView.entries };

export const DEFAULT_ACCENT = '#ffbe4d';

export const Brand = v.object({
  name: v.string(),
  /** This is null for a site that has no logo of its own. */
  logoUrl: v.nullable(v.string()),
  accent: v.string(),
  /** The page's CSS variables that the brand changes. */
  colours: v.record(v.string(), v.string()),
});
export type Brand = v.InferOutput<typeof Brand>;

export const TitleView = v.object({ title: Title, brand: Brand, isSolo: v.boolean() });
export type TitleView = v.InferOutput<typeof TitleView>;

export const SessionView = v.object({
  gameId: v.string(),
  title: Title,
  brand: Brand,
  /** Only `coins` takes part in the jackpot. The server never sends `practice`, which is play without a network. */
  mode: v.picklist(['coins', 'trial', 'free', 'practice']),
  /** The player's round of this title that waits for a step, even if another launch started it. */
  openRound: v.nullable(PlayedRound),
  elapsedMs: v.number(),
  /** In a draw game, the player's waiting tickets and the latest settled ones, newest first. */
  tickets: v.array(PlayedRound),
  /** What the pool starts from, which also sets its odds. */
  jackpotSeedAmount: Money,
  /** Whether the site lets players buy a slot's feature. */
  offersFeatureBuy: v.optional(v.boolean()),
  ...meters,
});
export type SessionView = v.InferOutput<typeof SessionView>;
export type Mode = SessionView['mode'];

/** It is also the detail of the refusal `studio.step_taken`. */
export const RoundResult = v.object({ round: PlayedRound, ...meters });
export type RoundResult = v.InferOutput<typeof RoundResult>;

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
