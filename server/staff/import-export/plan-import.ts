import { isDeepStrictEqual } from 'node:util';
import { SANDBOX_PROVIDER } from '#contract/play/studio-host.ts';
import { games, vendors } from '#server/catalogue/tables.ts';
import type { Config } from '#server/platform/config/schema.ts';
import type { Db } from '#server/platform/db/database.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { columnOf, keyOf, type Kind, type Row } from './kind.ts';
import type { Problems } from './problems.ts';
import type { Change } from './read-changes.ts';
import { slicesOf, storedRows } from './slices.ts';

export interface Plan {
  added: Row[];
  changed: Row[];
  /** The keys of the rows to remove. */
  removed: unknown[];
  /** The changed and removed rows as they were. */
  overwritten: Row[];
  unchanged: number;
}

const withoutEmpty = (texts: Row) => {
  const kept = Object.entries(texts).filter(([, text]) => text !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept.toSorted(([a], [b]) => a.localeCompare(b))) : undefined;
};

/** A column or a language that the file leaves out keeps its stored value. */
export function merge(
  kind: Kind,
  stored: Row | undefined,
  { place, values }: Change,
  problems: Problems,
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
  problems.add(place, `${missing.join(', ')} ${missing.length === 1 ? 'is' : 'are'} missing`);
  return undefined;
}

async function checkVendors(db: Db, config: Config, placed: Map<Row, string>, removed: unknown[], problems: Problems) {
  for (const [{ provider }, place] of placed) {
    if (provider === SANDBOX_PROVIDER || Object.hasOwn(config.games.providers, String(provider))) continue;
    problems.add(place, `provider "${String(provider)}" is not among the settings' games.providers`);
  }
  if (removed.length === 0) return;
  const inUse = await db.selectDistinct({ vassalage: games.vassalage }).from(games);
  const needed = inUse.find(({ vassalage }) => removed.includes(vassalage));
  if (needed) throw new OperatorError(`Nothing was imported. The vendor ${needed.vassalage} still has games.`);
}

/** Works out what the file would do to the table, and refuses it if any row is bad. `rows` spares reading all of it. */
export async function planImport(
  { db, config }: { db: Db; config: Config },
  kind: Kind,
  changes: Change[],
  replace: boolean,
  problems: Problems,
  rows?: Row[],
): Promise<Plan> {
  const key = columnOf(kind, keyOf(kind));
  const stored = new Map((rows ?? (await storedRows(db, kind))).map((row) => [row[key], row]));
  let nextPosition = replace
    ? 0
    : [...stored.values()].reduce((last, row) => Math.max(last, Number(row.position)), -1) + 1;
  const placed = new Map<Row, string>();
  const plan: Plan = { added: [], changed: [], removed: [], overwritten: [], unchanged: 0 };

  function addToPlan(change: Change) {
    const before = stored.get(change.values[key]);
    stored.delete(change.values[key]);
    const row = merge(kind, before, change, problems);
    if (!row) return;
    if ('position' in kind.fields) {
      row.position = change.values.position ?? (replace ? undefined : before?.position) ?? nextPosition++;
    }
    placed.set(row, change.place);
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

  const check = await kind.checker?.([...(replace ? [] : stored.values()), ...placed.keys()], db);
  for (const [row, place] of placed) {
    const problem = check?.(row);
    if (problem) problems.add(place, problem);
  }
  if (kind.table === vendors) await checkVendors(db, config, placed, plan.removed, problems);
  return plan;
}
