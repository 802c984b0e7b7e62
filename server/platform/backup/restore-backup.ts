import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as v from 'valibot';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { Db } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';
import { restorePendingJobs } from '../jobs/pending-jobs.ts';
import { describeError, OperatorError } from '../operator-error.ts';
import { packagePath } from '../paths.ts';
import { decryptionOf } from './age.ts';
import { Header, Mark, MIGRATION_SETS, tableNames } from './format.ts';

const BATCH_CHARACTERS = 4_000_000;

async function* linesOf(file: string, identityFile: string | undefined): AsyncGenerator<string, void> {
  const decryption = await decryptionOf(file, identityFile);
  const text = pipeline(createReadStream(file), decryption, createGunzip(), () => {}).setEncoding('utf8');
  let rest = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** Builds the tables as they were at the backup, and records that as the migrator would. It does the rest at the next start. */
async function migrateUpTo(tx: Db, applied: Record<string, number[]>) {
  await tx.execute(sql`create schema if not exists drizzle`);
  for (const { folder, table } of MIGRATION_SETS) {
    const record = sql`drizzle.${sql.identifier(table)}`;
    await tx.execute(sql`create table ${record} (id serial primary key, hash text not null, created_at bigint)`);
    const known = readMigrationFiles({ migrationsFolder: packagePath(folder) });
    for (const [index, time] of (applied[table] ?? []).entries()) {
      const migration = known[index];
      if (migration?.folderMillis !== time)
        throw new OperatorError('The backup is from a later Lantern. Update first.');
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into ${record} (hash, created_at) values (${migration.hash}, ${time})`);
    }
  }
}

/** Suspends foreign keys and triggers, since rows come in any order. Returns the function that puts them back. */
async function liftRules(tx: Db) {
  const keys = await rowsOf<{ drop: string; add: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
        from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  const tables = (await tableNames(tx)).map((name) => sql.identifier(name));
  for (const { drop } of keys) await tx.execute(sql.raw(drop));
  for (const table of tables) {
    await tx.execute(sql`alter table ${table} disable trigger user`);
    await tx.execute(sql`delete from ${table}`);
  }
  return async () => {
    for (const { add } of keys) await tx.execute(sql.raw(add));
    for (const table of tables) await tx.execute(sql`alter table ${table} enable trigger user`);
  };
}

async function advanceSequences(tx: Db) {
  const statements = await rowsOf<{ statement: string }>(
    tx,
    sql`select format('select setval(%L, max(%I)) from %I',
          pg_get_serial_sequence(quote_ident(table_name), column_name), column_name, table_name) as statement
        from information_schema.columns where table_schema = 'public' and is_identity = 'YES'`,
  );
  for (const { statement } of statements) await tx.execute(sql.raw(statement));
}

async function insertRows(tx: Db, name: string, json: string) {
  const table = sql.identifier(name);
  const rows = sql`json_populate_recordset(null::${table}, ${json}::text::json)`;
  await tx.execute(sql`insert into ${table} overriding system value select * from ${rows}`);
}

async function loadRows(tx: Db, lines: AsyncIterable<string>, progress: (text: string) => void): Promise<number> {
  let [table, total, size]: [string | undefined, number, number] = ['', 0, 0];
  const batch: string[] = [];
  async function flush() {
    if (batch.length === 0) return;
    progress(`Restoring: ${(total += batch.length)} rows`);
    const json = `[${batch.splice(0).join()}]`;
    await (table === undefined ? restorePendingJobs(tx, json) : insertRows(tx, table, json));
    size = 0;
  }
  let promised;
  for await (const line of lines) {
    if (line.startsWith('{')) {
      batch.push(line);
      if ((size += line.length) > BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    const mark = v.parse(Mark, JSON.parse(line));
    if (mark[0] === 'table') table = mark[1];
    else if (mark[0] === 'jobs') table = undefined;
    else promised = mark[1];
  }
  if (promised !== total) throw new Error('it is cut short');
  return total;
}

/** Fills an empty database, wholly or not at all. Gives the number of rows. */
export async function restoreBackup(
  db: Db,
  file: string,
  progress: (text: string) => void,
  identityFile?: string,
): Promise<number> {
  if ((await tableNames(db)).length > 0) {
    throw new OperatorError('The database is not empty. Restore into a new DATA_DIR, or a new PostgreSQL database.');
  }
  const lines = linesOf(file, identityFile);
  try {
    const header = v.safeParse(Header, JSON.parse((await lines.next()).value ?? 'null'));
    if (!header.success) throw new Error('it is no backup of this Lantern or an earlier one');
    return await db.transaction(async (tx) => {
      await migrateUpTo(tx, header.output.migrations);
      const restoreRules = await liftRules(tx);
      const total = await loadRows(tx, lines, progress);
      await restoreRules();
      await advanceSequences(tx);
      await tx.execute(sql`analyze`);
      return total;
    });
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`Nothing was restored: cannot use ${file} (${describeError(error)})`);
  }
}
