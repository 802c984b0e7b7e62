import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getTableColumns, inArray, sql } from 'drizzle-orm';
import type { EventContext } from '#server/platform/events.ts';
import { media } from '#server/platform/media/tables.ts';
import type { OnProgress } from './import-options.ts';
import { columnOf, keyColumn, keyOf, type Kind, type Row } from './kind.ts';
import type { Plan } from './plan-import.ts';
import { slicesOf } from './slices.ts';
import { keepPicturesIn } from './unused-pictures.ts';

const ROWS_AT_ONCE = 2000;
const PICTURES_AT_ONCE = 100;

/** Sends a whole batch as one parameter, which is much faster than one parameter for each value. */
function insertRows({ table }: Kind, rows: Row[]) {
  const columns = Object.entries(getTableColumns(table));
  const records = rows.map((row) => Object.fromEntries(columns.map(([name, column]) => [column.name, row[name]])));
  return sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${JSON.stringify(records)}::text::json)`;
}

type Context = Pick<EventContext, 'db' | 'now'>;

/** Carries out a plan, inside the caller's transaction. */
export async function applyImport(
  context: Context,
  kind: Kind,
  plan: Plan,
  pictureFolder: string,
  progress?: OnProgress,
) {
  const { db: tx, now } = context;
  const usedAt = now();
  const pictures = await readdir(pictureFolder);
  let storedPictures = 0;
  for await (const names of slicesOf(pictures, PICTURES_AT_ONCE)) {
    const rows = await Promise.all(
      names.map(async (name) => ({ name, webp: await readFile(join(pictureFolder, name)), usedAt })),
    );
    await tx.insert(media).values(rows).onConflictDoUpdate({ target: media.name, set: { usedAt } });
    storedPictures += names.length;
    progress?.({ step: 'pictures', done: storedPictures, total: pictures.length });
  }
  await storeRows(context, kind, plan, progress);
  // The embedded database gathers no statistics by itself.
  await tx.execute(sql`analyze ${kind.table}`);
}

/** Carries out a plan whose pictures are already stored. */
export async function storeRows({ db: tx, now }: Context, kind: Kind, plan: Plan, progress?: OnProgress) {
  const usedAt = now();
  // The grace period of a picture starts when the last row that names it is changed or removed.
  for await (const rows of slicesOf([...plan.overwritten, ...plan.changed, ...plan.added], ROWS_AT_ONCE))
    await keepPicturesIn(tx, rows, usedAt);

  const keyName = columnOf(kind, keyOf(kind));
  const columns = getTableColumns(kind.table);
  const key = keyColumn(kind);
  // A vendor is updated in place, since games refer to it. Other rows are deleted first, so they may swap unique values.
  const rewritten = keyName === 'vassalage' ? [] : plan.changed.map((row) => row[keyName]);
  for await (const keys of slicesOf([...plan.removed, ...rewritten], ROWS_AT_ONCE)) {
    await tx.delete(kind.table).where(inArray(key, keys));
  }
  const names = Object.values(columns).map(({ name }) => sql.identifier(name));
  const updates = sql.join(
    names.map((name) => sql`${name} = excluded.${name}`),
    sql`, `,
  );
  const rows = [...plan.changed, ...plan.added];
  let storedRows = 0;
  for await (const batch of slicesOf(rows, ROWS_AT_ONCE)) {
    await tx.execute(
      sql`${insertRows(kind, batch)} on conflict (${sql.identifier(key.name)}) do update set ${updates}`,
    );
    storedRows += batch.length;
    progress?.({ step: 'rows', done: storedRows, total: rows.length });
  }
  await kind.afterImport?.(tx);
}
