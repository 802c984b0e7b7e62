import { isDeepStrictEqual } from 'node:util';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { games, vendors } from '#server/catalogue/tables.ts';
import type { Config } from '#server/platform/config/schema.ts';
import type { Db } from '#server/platform/db/database.ts';
import { columnOf, keyOf, type Kind, type Row } from './kind.ts';
import type { Change } from './read-changes.ts';
import type { RemarkSink } from './remarks.ts';
import { slicesOf } from './slices.ts';

export interface Plan {
  added: Row[];
  changed: Row[];
  /** The keys of the rows to remove. */
  removed: unknown[];
  /** The changed and removed rows as they were. */
  overwritten: Row[];
  unchanged: number;
}

export interface FilePlan extends Plan {
  /** The file's rows as they will be stored, with their numbers. */
  placed: Map<Row, number>;
  /** The table as it will be. */
  all: Row[];
}

interface Planning {
  /** The table's rows, or for one record those that its checks need. */
  stored: Row[];
  problems: RemarkSink;
  replace?: boolean;
  /** The vendors that are stored together with the plan. */
  newVendors?: Row[];
}

const withoutEmpty = (texts: Row) => {
  const kept = Object.entries(texts).filter(([, text]) => text !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept.toSorted(([a], [b]) => a.localeCompare(b))) : undefined;
};

/** A column or a language that the file leaves out keeps its stored value. */
export function merge(
  kind: Kind,
  stored: Row | undefined,
  { row: number, values }: Change,
  problems: RemarkSink,
): Row | undefined {
  const row: Row = { ...stored, isDemo: false };
  const missing = [];
  for (const [name, { localized, empty }] of Object.entries(kind.fields)) {
    const column = columnOf(kind, name);
    const given = column in values ? values[column] : stored?.[column];
    row[column] = (localized ? withoutEmpty({ ...(stored?.[column] as Row), ...(given as Row) }) : given) ?? empty;
    if (row[column] === undefined) missing.push(name);
  }
  if (missing.length === 0) return { ...row, ...kind.derive?.(row) };
  const column = missing.join(', ');
  problems.add(
    number,
    (i18n) =>
      missing.length === 1 ? i18n._('{column} is missing', { column }) : i18n._('{column} are missing', { column }),
    'set',
  );
  return undefined;
}

async function checkVendors(
  db: Db,
  config: Config,
  placed: Map<Row, number>,
  removed: unknown[],
  problems: RemarkSink,
) {
  for (const [{ provider }, number] of placed) {
    if (provider === SANDBOX_PROVIDER || Object.hasOwn(config.games.providers, String(provider))) continue;
    problems.add(number, (i18n) =>
      i18n._('provider "{provider}" is not in the setting games.providers', { provider: String(provider) }),
    );
  }
  if (removed.length === 0) return;
  const inUse = await db.selectDistinct({ vassalage: games.vassalage }).from(games);
  const needed = inUse.find(({ vassalage }) => removed.includes(vassalage));
  if (needed)
    problems.add(undefined, (i18n) =>
      i18n._('The vendor {vendor} still has games, so it cannot be deleted.', { vendor: needed.vassalage }),
    );
}

/** Works out what the file would do to the table, and reports each row that is bad. */
export async function planImport(
  { db, config }: { db: Db; config: Config },
  kind: Kind,
  changes: Change[],
  { stored: rows, problems, replace = false, newVendors = [] }: Planning,
): Promise<FilePlan> {
  const key = columnOf(kind, keyOf(kind));
  const stored = new Map(rows.map((row) => [row[key], row]));
  let nextPosition = replace
    ? 0
    : [...stored.values()].reduce((last, row) => Math.max(last, Number(row.position)), -1) + 1;
  const placed = new Map<Row, number>();
  const plan: Plan = { added: [], changed: [], removed: [], overwritten: [], unchanged: 0 };

  function addToPlan(change: Change) {
    const before = stored.get(change.values[key]);
    stored.delete(change.values[key]);
    const row = merge(kind, before, change, problems);
    if (!row) return;
    if ('position' in kind.fields) {
      row.position = change.values.position ?? (replace ? undefined : before?.position) ?? nextPosition++;
    }
    placed.set(row, change.row);
    if (!before) plan.added.push(row);
    else if (isDeepStrictEqual(row, before)) plan.unchanged++;
    else {
      plan.changed.push(row);
      plan.overwritten.push(before);
    }
  }
  for await (const slice of slicesOf(changes)) slice.forEach(addToPlan);
  if (replace) {
    plan.removed = [...stored.keys()];
    plan.overwritten = [...plan.overwritten, ...stored.values()];
  }

  const all = [...(replace ? [] : stored.values()), ...placed.keys()];
  const check = await kind.checker?.(all, db, newVendors);
  for (const [row, number] of placed) {
    const problem = check?.(row);
    if (problem) problems.add(number, problem);
  }
  if (kind.table === vendors) await checkVendors(db, config, placed, plan.removed, problems);
  return { ...plan, placed, all };
}
