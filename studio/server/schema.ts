import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, jsonb, pgTable, text, timestamp, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { RoundOutcome } from '../shared/protocol.ts';

const money = (name: string) => bigint(name, { mode: 'number' });
const moment = (name: string) => timestamp(name, { withTimezone: true });

export const signingKeys = pgTable('studio_signing_keys', {
  providerId: text('provider_id').primaryKey(),
  publicKey: text('public_key').notNull(),
  privateKey: text('private_key').notNull(),
});

/** Locking a player's row puts their rounds and seed changes in one order. */
export const players = pgTable('studio_players', {
  /** The wallet's user id. */
  id: text('id').primaryKey(),
  serverSeed: text('server_seed').notNull(),
  nextServerSeed: text('next_server_seed').notNull(),
  revealedServerSeed: text('revealed_server_seed'),
  clientSeed: text('client_seed').notNull(),
  nonce: integer('nonce').notNull(),
  lastRoundAt: moment('last_round_at'),
});

/** One launch of a game. */
export const sessions = pgTable('studio_sessions', {
  /** SHA-256 of the game token, which is never stored. */
  id: text('id').primaryKey(),
  startedAt: moment('started_at').notNull(),
});

export const rounds = pgTable(
  'studio_rounds',
  {
    id: uuid('id').primaryKey(),
    playerId: text('player_id')
      .notNull()
      .references(() => players.id),
    sessionId: text('session_id')
      .notNull()
      .references(() => sessions.id),
    idempotencyKey: text('idempotency_key').notNull(),
    gameId: text('game_id').notNull(),
    currency: text('currency').notNull(),
    stake: money('stake').notNull(),
    serverSeed: text('server_seed').notNull(),
    clientSeed: text('client_seed').notNull(),
    nonce: integer('nonce').notNull(),
    /** `betting` leads either to `paying` and `settled`, or to `cancelling` and `cancelled`. */
    status: text('status', { enum: ['betting', 'paying', 'settled', 'cancelling', 'cancelled'] }).notNull(),
    outcome: jsonb('outcome').$type<RoundOutcome>(),
    payout: money('payout'),
    balanceAfter: money('balance_after'),
    /** The error code with which a cancelled round answers its request, and every repeat of it. */
    refusal: text('refusal'),
    startedAt: moment('started_at').notNull(),
    closedAt: moment('closed_at'),
  },
  (round) => [
    uniqueIndex('studio_rounds_idempotency').on(round.playerId, round.idempotencyKey),
    uniqueIndex('studio_rounds_one_open')
      .on(round.playerId)
      .where(sql`${round.closedAt} is null`),
    index('studio_rounds_by_session').on(round.sessionId),
    index('studio_rounds_recent').on(round.playerId, round.gameId, round.startedAt),
    check(
      'studio_rounds_outcome_needs_bet',
      sql`(${round.outcome} is not null) = (${round.status} in ('paying', 'settled'))`,
    ),
  ],
);

export type Player = typeof players.$inferSelect;
export type Round = typeof rounds.$inferSelect;
