import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, jsonb, pgTable, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Picks } from '../shared/picks.ts';
import { secretText } from './secret-text.ts';

const money = (name: string) => bigint(name, { mode: 'number' });
const moment = (name: string) => timestamp(name, { withTimezone: true });

export const signingKeys = pgTable('studio_signing_keys', {
  providerId: text('provider_id').primaryKey(),
  publicKey: text('public_key').notNull(),
  privateKey: secretText('private_key').notNull(),
});

/** One row. Its lock serialises the rounds that win the pool. The pool is its `amount` and the shares together. */
export const jackpot = pgTable('studio_jackpot', {
  providerId: text('provider_id').primaryKey(),
  amount: money('amount').notNull(),
  /** The part of `amount` that the site put in. */
  seedAmount: money('seed_amount').notNull().default(0),
});

/** What rounds have added to the pool since it was last won. It is spread over rows, so that they need not wait for each other. */
export const jackpotShares = pgTable('studio_jackpot_shares', {
  slot: integer('slot').primaryKey(),
  amount: money('amount').notNull(),
});

/** One row. Every draw's seed is derived from it, so that a draw needs no row and no timer. */
export const drawSecrets = pgTable('studio_draw_secrets', {
  providerId: text('provider_id').primaryKey(),
  secret: secretText('secret').notNull(),
  /** There were no draws before this. */
  createdAt: moment('created_at').notNull(),
});

/** A player's row lock serialises their rounds and seed changes. */
export const players = pgTable('studio_players', {
  /** The wallet's user id. */
  id: text('id').primaryKey(),
  serverSeed: secretText('server_seed').notNull(),
  nextServerSeed: secretText('next_server_seed').notNull(),
  revealedServerSeed: text('revealed_server_seed'),
  clientSeed: text('client_seed').notNull(),
  nonce: integer('nonce').notNull(),
  lastRoundAt: moment('last_round_at'),
});

/** A play session: one launch of a game. */
export const sessions = pgTable(
  'studio_sessions',
  {
    /** SHA-256 of the game token, which is never stored. */
    id: text('id').primaryKey(),
    startedAt: moment('started_at').notNull(),
    /** Renewed at most once an hour. */
    usedAt: moment('used_at').notNull().defaultNow(),
    // A trigger on the rounds keeps these two. They count the rounds whose stake was taken.
    rounds: integer('rounds').notNull().default(0),
    /** Payouts less stakes. A waiting ticket counts as its stake lost, as it does in the balance. */
    net: money('net').notNull().default(0),
  },
  (session) => [index('studio_sessions_used').on(session.usedAt)],
);

export const rounds = pgTable(
  'studio_rounds',
  {
    id: uuid('id').primaryKey(),
    playerId: text('player_id')
      .notNull()
      .references(() => players.id),
    /** Not a foreign key, since a round for coins is kept after its session is deleted. */
    sessionId: text('session_id').notNull(),
    idempotencyKey: text('idempotency_key').notNull(),
    gameId: text('game_id').notNull(),
    currency: text('currency').notNull(),
    rulesId: text('rules_id').notNull(),
    bet: text('bet').notNull(),
    /** The player's choices, in order, and after them any that the rules made for an absent player. */
    actions: jsonb('actions').$type<string[]>().notNull().default([]),
    /** Set once a round has waited for a step. If it is still `playing` at this time, it counts as abandoned. */
    endsAt: moment('ends_at'),
    /** The round's whole cost. */
    stake: money('stake').notNull(),
    /** The part of the stake that feeds the pool: 0 in free and trial play. */
    jackpotShare: money('jackpot_share').notNull(),
    /** Set on a ticket. */
    drawIndex: integer('draw_index'),
    drawsAt: moment('draws_at'),
    serverSeed: secretText('server_seed').notNull(),
    clientSeed: text('client_seed').notNull(),
    nonce: integer('nonce').notNull(),
    /** `betting` leads either to `paying` and `settled`, perhaps by way of `playing` or `waiting`, or to `cancelling` and `cancelled`. */
    status: text('status', {
      enum: ['betting', 'playing', 'waiting', 'paying', 'settled', 'cancelling', 'cancelled'],
    }).notNull(),
    picks: jsonb('picks').$type<Picks>(),
    /** Includes `jackpotWin`. */
    payout: money('payout'),
    jackpotWin: money('jackpot_win').notNull().default(0),
    balanceAfter: money('balance_after'),
    /** The error code with which a cancelled round answers its request, and every repeat of it. */
    refusal: text('refusal'),
    refusalMessage: text('refusal_message'),
    startedAt: moment('started_at').notNull(),
    closedAt: moment('closed_at'),
  },
  (round) => [
    uniqueIndex('studio_rounds_idempotency').on(round.playerId, round.idempotencyKey),
    // A player has at most one unfinished round. One that has waited for a draw or a step does not count.
    uniqueIndex('studio_rounds_one_in_hand')
      .on(round.playerId)
      .where(
        sql`${round.closedAt} is null and ${round.endsAt} is null and (${round.drawIndex} is null or ${round.picks} is null)`,
      ),
    index('studio_rounds_open')
      .on(round.playerId)
      .where(sql`${round.closedAt} is null`),
    index('studio_rounds_by_session').on(round.sessionId),
    index('studio_rounds_recent').on(round.playerId, round.gameId, round.startedAt),
    check(
      'studio_rounds_outcome_needs_bet',
      sql`(${round.picks} is not null) = (${round.status} in ('playing', 'waiting', 'paying', 'settled'))`,
    ),
  ],
);

export type DrawSecret = typeof drawSecrets.$inferSelect;
export type Player = typeof players.$inferSelect;
export type Round = typeof rounds.$inferSelect;
