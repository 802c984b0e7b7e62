import { sql } from 'drizzle-orm';
import { STUDIO_SECRET_COLUMNS, type ColumnCipher } from '#contract/play/studio-host.ts';
import type { Db } from '../db/database.ts';
import { rowsOf } from '../db/raw-rows.ts';

/** Every column that is declared with `secretText`, by its table. A test compares the two. */
export const SECRET_COLUMNS: Record<string, string[]> = {
  gateway_keys: ['private_key'],
  raffles: ['seed'],
  staff_accounts: ['totp_key'],
  tickets: ['server_seed'],
  ...STUDIO_SECRET_COLUMNS,
};

/** Each distinct value is encrypted once, and one statement then replaces them all. */
async function encryptColumn(tx: Db, cipher: ColumnCipher, tableName: string, columnName: string) {
  const [table, column] = [sql.identifier(tableName), sql.identifier(columnName)];
  await tx.execute(sql`create temporary table replacements (plain text, encrypted text)`);
  await tx.execute(
    sql`declare plain_values no scroll cursor for select distinct ${column} as plain from ${table} where ${column} <> ''`,
  );
  for (;;) {
    const rows = await rowsOf<{ plain: string }>(tx, sql`fetch 5000 from plain_values`);
    if (rows.length === 0) break;
    const pairs = JSON.stringify(rows.map(({ plain }) => ({ plain, encrypted: cipher.encrypt(plain) })));
    await tx.execute(
      sql`insert into replacements select * from json_populate_recordset(null::replacements, ${pairs}::text::json)`,
    );
  }
  await tx.execute(sql`close plain_values`);
  await tx.execute(sql`analyze replacements`);
  await tx.execute(sql`update ${table} set ${column} = encrypted from replacements where ${column} = plain`);
  await tx.execute(sql`drop table replacements`);
}

/** Encrypts what a site stored before it had a secret. */
export async function encryptRows(tx: Db, cipher: ColumnCipher, progress: (text: string) => void) {
  for (const [table, columns] of Object.entries(SECRET_COLUMNS)) {
    // The studio makes its tables later in a site's first start.
    const [known] = await rowsOf<{ found: boolean }>(tx, sql`select to_regclass(${table}) is not null as found`);
    if (!known?.found) continue;
    progress(`Encrypting ${table}`);
    for (const column of columns) await encryptColumn(tx, cipher, table, column);
  }
}
