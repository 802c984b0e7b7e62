import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';
import { hasQueues } from '../jobs/create-queues.ts';
import { PENDING_JOBS } from '../jobs/pending-jobs.ts';
import { OperatorError } from '../operator-error.ts';
import type { Stage } from './age.ts';
import { MIGRATION_SETS, tableNames } from './format.ts';
import { backups } from './tables.ts';

const FIRST_BATCH = 10;
const BATCH_CHARACTERS = 4_000_000;

async function appliedMigrations(db: Db) {
  const applied: Record<string, number[]> = {};
  for (const { table } of MIGRATION_SETS) {
    const [known] = await rowsOf<{ found: boolean }>(
      db,
      sql`select to_regclass(${`drizzle.${table}`}) is not null as found`,
    );
    const query = sql`select created_at::text as at from drizzle.${sql.identifier(table)} order by id`;
    applied[table] = known?.found ? (await rowsOf<{ at: string }>(db, query)).map(({ at }) => Number(at)) : [];
  }
  return applied;
}

/** The rows stay text from end to end, so that no number is rounded on the way. */
async function* rowsAsLines(db: Db, source: SQL) {
  await db.execute(sql`declare backup no scroll cursor for select row_to_json(t.*)::text as line from ${source} t`);
  for (let size = FIRST_BATCH; ;) {
    const rows = await rowsOf<{ line: string }>(db, sql.raw(`fetch ${size} from backup`));
    if (rows.length === 0) break;
    const text = rows.map(({ line }) => `${line}\n`).join('');
    // The batch's size adapts to the rows, since a picture is a thousand times the size of a ledger entry.
    size = Math.min(size * 4, Math.ceil((BATCH_CHARACTERS / text.length) * rows.length));
    yield { text, count: rows.length };
  }
  await db.execute(sql`close backup`);
}

interface BackupContext {
  /** A transaction that sees one snapshot. */
  db: Db;
  now: () => Date;
  progress: (text: string) => void;
  signal?: AbortSignal;
}

/** Writes the file, and records that it did. Gives the number of rows. */
export async function writeBackup(
  { db, now, progress, signal }: BackupContext,
  file: string,
  { encryption, isScheduled }: { encryption: Stage; isScheduled: boolean },
) {
  const madeAt = now();
  if (existsSync(file)) throw new OperatorError(`${file} exists. Name another file.`);
  let total = 0;
  async function* lines() {
    yield `${JSON.stringify({ lanternBackup: 1, migrations: await appliedMigrations(db) })}\n`;
    const parts = (await tableNames(db)).map((name) => ({
      mark: ['table', name],
      source: sql`${sql.identifier(name)}`,
    }));
    if (await hasQueues(db)) parts.push({ mark: ['jobs'], source: sql`(${PENDING_JOBS})` });
    for (const { mark, source } of parts) {
      yield `${JSON.stringify(mark)}\n`;
      for await (const { text, count } of rowsAsLines(db, source)) {
        signal?.throwIfAborted();
        yield text;
        progress(`Backing up: ${(total += count)} rows`);
      }
    }
    yield `${JSON.stringify(['end', total])}\n`;
  }
  // The file gets its final name only once it is complete and on the disk.
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(
      lines(),
      createGzip(),
      encryption,
      createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }),
    );
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  await db.insert(backups).values({ madeAt, file, bytes: (await stat(file)).size, isScheduled });
  return total;
}
