import { subMilliseconds } from 'date-fns/subMilliseconds';
import { and, eq, gt } from 'drizzle-orm';
import {
  LIMIT_DAYS,
  LIMIT_KINDS,
  LIMIT_PERIODS,
  type Break,
  type Limit,
  type LimitKind,
} from '#contract/cashier/safer-play.ts';
import { preparedQuery, type Given } from '#contract/core/prepared-query.ts';
import { members } from '#server/identity/members/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { DAY_MS } from '#server/platform/time.ts';
import { sumFlows } from '#server/wallet/flows.ts';
import { withWallet } from '#server/wallet/ledger.ts';
import { inForce, type StoredLimit } from './limit-rules.ts';
import { saferPlaySettings, type SaferPlayRow } from './tables.ts';

type Row = SaferPlayRow | undefined;

const selectSettings = preparedQuery('select "safer_play"', (db, { memberId }: Given<{ memberId: string }>) =>
  db.select().from(saferPlaySettings).where(eq(saferPlaySettings.memberId, memberId)),
);

export async function settingsOf(db: Db, memberId: string): Promise<Row> {
  const [row] = await selectSettings(db, { memberId });
  return row;
}

export async function saveSettings(tx: Db, memberId: string, change: Partial<SaferPlayRow>) {
  await tx
    .insert(saferPlaySettings)
    .values({ memberId, ...change })
    .onConflictDoUpdate({ target: saferPlaySettings.memberId, set: change });
}

/** Reads the settings and saves what `decide` gives, while holding the wallet's row lock. */
export const changeSettings = (db: Db, memberId: string, decide: (row: Row) => Partial<SaferPlayRow> | undefined) =>
  withWallet(db, memberId, async (tx) => {
    const change = decide(await settingsOf(tx, memberId));
    if (change) await saveSettings(tx, memberId, change);
  });

export const breakOf = (row: Row, now: Date): Break | null =>
  row?.breakKind && row.breakUntil && row.breakUntil > now
    ? { kind: row.breakKind, until: row.breakUntil.getTime() }
    : null;

/** A subquery for a query on `members`. */
export const runningBreak = (db: Db, now: Date) =>
  db
    .select()
    .from(saferPlaySettings)
    .where(and(eq(saferPlaySettings.memberId, members.id), gt(saferPlaySettings.breakUntil, now)));

/** The limit of each kind and period, whether it is set or not. */
export const limitsOf = (row: Row, now: Date): StoredLimit[] =>
  LIMIT_KINDS.flatMap((kind) =>
    LIMIT_PERIODS.map((period) => {
      const stored = row?.limits.find((limit) => limit.kind === kind && limit.period === period);
      return stored ? inForce(stored, now) : { kind, period, amount: null, pending: null };
    }),
  );

/** Adds how much of each limit is used. For a loss limit this is negative when the member has won more than they staked. */
export async function withUse(db: Db, memberId: string, limits: StoredLimit[], now: Date): Promise<Limit[]> {
  const flows = limits.map(({ kind, period }) => ({
    of: kind === 'deposit' ? (['deposit'] as const) : (['stake', 'win'] as const),
    start: subMilliseconds(now, LIMIT_DAYS[period] * DAY_MS),
  }));
  const gains = await sumFlows(db, memberId, Object.fromEntries(flows.map((flow, index) => [index, flow])));
  return limits.map((limit, index) => ({ ...limit, used: (limit.kind === 'deposit' ? 1 : -1) * (gains[index] ?? 0) }));
}

/** What the strictest limit of a kind leaves, or null when there is none. */
export async function roomLeft(db: Db, row: Row, kind: LimitKind, now: Date): Promise<number | null> {
  const set = limitsOf(row, now).filter((limit) => limit.kind === kind && limit.amount !== null);
  if (!row || set.length === 0) return null;
  const limits = await withUse(db, row.memberId, set, now);
  return Math.max(0, Math.min(...limits.map(({ amount, used }) => (amount ?? Infinity) - used)));
}
