import { and, desc, eq, lt, sql, type Placeholder } from 'drizzle-orm';
import type { EntryCategory } from '#contract/play/records.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledgerEntries as entries, wallets } from './tables.ts';

/** A column of the member's last entry, as a subquery that reads one row of an index. */
export const latestEntry = (
  db: Db,
  column: 'createdAt' | 'categoryTotal',
  memberId: string | Placeholder,
  category?: EntryCategory | Placeholder,
  before?: Date,
) =>
  db
    .select({ value: entries[column] })
    .from(entries)
    .where(
      and(
        eq(entries.memberId, memberId),
        category && eq(entries.category, category),
        before && lt(entries.createdAt, before),
      ),
    )
    .orderBy(desc(entries.createdAt), desc(entries.id))
    .limit(1);

/** The entries of some categories, from one moment until just before another. Either bound may be left out. */
interface Flow {
  of: readonly EntryCategory[];
  start?: Date;
  end?: Date;
}

/** What the member gained by each flow. It is one statement, whose cost does not grow with the number of entries. */
export async function sumFlows<Name extends string>(
  db: Db,
  memberId: string,
  flows: Record<Name, Flow>,
): Promise<Record<Name, number>> {
  const total = (category: EntryCategory, before?: Date) =>
    sql`coalesce(${latestEntry(db, 'categoryTotal', memberId, category, before)}, 0)`;
  const sum = ({ of, start, end }: Flow) =>
    sql
      .join(
        of.map((category) => sql`${total(category, end)} - ${start ? total(category, start) : sql`0`}`),
        sql` + `,
      )
      .mapWith(Number);
  const [sums] = await db
    .select(Object.fromEntries(Object.entries<Flow>(flows).map(([name, flow]) => [name, sum(flow)])))
    .from(wallets)
    .where(eq(wallets.memberId, memberId));
  if (!sums) throw new Error(`Member ${memberId} has no wallet.`);
  return sums as Record<Name, number>;
}
