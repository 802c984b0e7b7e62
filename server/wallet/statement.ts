import { and, desc, eq, getTableColumns, gte, lt, sql } from 'drizzle-orm';
import { RECORDS_PER_PAGE } from '#contract/core/periods.ts';
import {
  CATEGORY_OF_KIND,
  ENTRY_CATEGORIES,
  type Entry,
  type EntryCategory,
  type EntryKind,
} from '#contract/play/records.ts';
import { defineEvent, emit, type EventContext } from '#server/platform/events.ts';
import type { Localized } from '#server/platform/localized.ts';
import type { Db } from '#server/platform/db/database.ts';
import { beforeCursor, pageOf } from '#server/platform/db/paging.ts';
import { periodOf } from '#server/platform/period.ts';
import type { Services } from '#server/platform/services.ts';
import { inEveryLanguage } from '#server/platform/texts.ts';
import { sumFlows } from './flows.ts';
import { ledgerEntries, ledgerTransactions } from './tables.ts';

/** One page of a member's records, newest first. */
export interface RecordPage {
  memberId: string;
  size: number;
  start?: Date;
  end?: Date;
  before?: string;
}

export type RecordQuery = Parameters<typeof periodOf>[1] & { before?: string };

/** A listener may add titles for the transactions that it posted, under their keys. */
export const entriesListed = defineEvent<{ memberId: string; kinds: EntryKind[]; titles: Map<string, Localized> }>(
  'wallet.entriesListed',
);

const adjustmentTitle = () => inEveryLanguage((i18n) => i18n._('Adjustment by staff'));

export async function listEntries(context: EventContext, page: RecordPage, category?: EntryCategory) {
  const { memberId, size, start, end, before } = page;
  const { id, createdAt } = ledgerEntries;
  // The kinds that only the site's own accounts have never come with a member's entry.
  const kind = sql<EntryKind>`${ledgerTransactions.kind}`;
  const found = await context.db
    .select({ entry: ledgerEntries, transaction: { ...getTableColumns(ledgerTransactions), kind } })
    .from(ledgerEntries)
    .innerJoin(ledgerTransactions, eq(ledgerTransactions.id, ledgerEntries.transactionId))
    .where(
      and(
        eq(ledgerEntries.memberId, memberId),
        category && eq(ledgerEntries.category, category),
        start && gte(createdAt, start),
        end && lt(createdAt, end),
        beforeCursor(before, createdAt, id),
      ),
    )
    .orderBy(desc(createdAt), desc(id))
    .limit(size + 1);
  const titles = new Map<string, Localized>();
  await emit(context, entriesListed, { memberId, kinds: found.map(({ transaction }) => transaction.kind), titles });
  const entries = found.map(({ entry, transaction }): Entry => ({
    id: String(entry.id),
    kind: transaction.kind,
    title: transaction.kind === 'adjustment' ? adjustmentTitle() : titles.get(transaction.key),
    category: CATEGORY_OF_KIND[transaction.kind],
    amount: entry.amount,
    balanceAfter: entry.balanceAfter ?? 0,
    createdAt: (entry.createdAt ?? transaction.createdAt).getTime(),
  }));
  return pageOf(entries, size, (last) => `${last.createdAt}_${last.id}`);
}

/** The balances at both ends of a period, and its totals. Without a `start`, it begins with the account. */
export async function sumPeriod(db: Db, memberId: string, { start, end }: Pick<RecordPage, 'start' | 'end'>) {
  const during = (category: EntryCategory) => ({ of: [category], start, end });
  const { opening, ...totals } = await sumFlows(db, memberId, {
    opening: { of: ENTRY_CATEGORIES, end: start ?? new Date(0) },
    deposit: during('deposit'),
    withdrawal: during('withdrawal'),
    stake: during('stake'),
    win: during('win'),
    reward: during('reward'),
  });
  return { opening, closing: Object.values(totals).reduce((sum, total) => sum + total, opening), totals };
}

/** A period's sums, and one page of its entries. */
export async function readStatement(
  services: Services,
  memberId: string,
  query: RecordQuery & { category?: EntryCategory },
) {
  const { from, to, start, end } = periodOf(services, query);
  const sums = await sumPeriod(services.db, memberId, { start, end });
  const page = { memberId, size: RECORDS_PER_PAGE, start, end, before: query.before };
  const { rows, next } = await listEntries(services, page, query.category);
  return { from, to, ...sums, entries: rows, next };
}
