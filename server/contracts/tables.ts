import { sql } from 'drizzle-orm';
import { check, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { instant, serialId } from '../db/columns.ts';
import { memberReference } from '../members/tables.ts';

/** For each period, the highest tier that the downline reaches is the one that pays. Money is in minor units. */
export interface ContractTerms {
  period: 'hour' | 'day' | 'week' | 'month';
  /** What the rate is a share of: the downline's stakes, or its stakes less its wins. */
  basis: 'turnover' | 'net';
  tiers: { minTurnover: number; minActiveMembers: number; rateBasisPoints: number }[];
}

/** Terms never change: new ones are a new offer, and accepting it ends the contract before it. */
export const agentContracts = pgTable(
  'agent_contracts',
  {
    id: serialId(),
    memberId: memberReference(),
    kind: text('kind').$type<'salary' | 'dividend' | 'hourly'>().notNull(),
    terms: jsonb('terms').$type<ContractTerms>().notNull(),
    status: text('status').$type<'offered' | 'accepted' | 'declined' | 'withdrawn' | 'ended'>().notNull(),
    offeredAt: instant('offered_at').notNull(),
    /** When an offer lapses unanswered, if ever. */
    expiresAt: instant('expires_at'),
    answeredAt: instant('answered_at'),
    endedAt: instant('ended_at'),
  },
  (table) => [
    // At most one open offer, and one contract in force, of each kind.
    uniqueIndex('agent_contracts_current')
      .on(table.memberId, table.kind, table.status)
      .where(sql`${table.status} in ('offered', 'accepted')`),
    check('agent_contracts_kind', sql`${table.kind} in ('salary', 'dividend', 'hourly')`),
  ],
);
