import { and, eq, sql } from 'drizzle-orm';
import { MAX_FILE_MB, MAX_PICTURES, MAX_PICTURES_MB } from '#contract/staff/import-limits.ts';
import type { Piece } from '#contract/staff/imports.ts';
import { MAX_PICTURE_MB } from '#contract/staff/pictures.ts';
import type { Db } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { textsIn } from '#server/platform/texts.ts';
import type { ImportFile } from '../import-export/import-options.ts';
import { pictureFinder } from './find-picture.ts';
import { importPieces as pieces, type ImportRow } from './tables.ts';

const MB = 1024 * 1024;

const tooLarge = (message: string) => new Refusal('staff.import_too_large', message);

/** An import's files, with how many bytes of each have arrived. */
const filesOf = (db: Db, importId: string) =>
  db
    .select({
      isPicture: pieces.isPicture,
      name: pieces.name,
      size: sql`max(${pieces.fileSize})`.mapWith(Number),
      received: sql`sum(octet_length(${pieces.bytes}))`.mapWith(Number),
    })
    .from(pieces)
    .where(eq(pieces.importId, importId))
    .groupBy(pieces.isPicture, pieces.name);

export async function wholeFiles(db: Db, { id, fileName }: ImportRow) {
  const whole = (await filesOf(db, id)).filter(({ size, received }) => size === received);
  return {
    hasFile: whole.some(({ isPicture, name }) => !isPicture && name === fileName),
    pictureNames: whole.filter(({ isPicture }) => isPicture).map(({ name }) => name),
  };
}

/** `tx` must be a transaction that has locked the import. */
export async function storePieces(tx: Db, importId: string, given: (Piece & { bytes: Buffer })[]) {
  for (const piece of given) {
    const { isPicture, name, fileSize, offset, bytes } = piece;
    const maxMb = isPicture ? MAX_PICTURE_MB : MAX_FILE_MB;
    if (fileSize > maxMb * MB) throw tooLarge(`${name} is larger than ${maxMb} MB.`);
    if (offset + bytes.length > fileSize) throw new Refusal('request.invalid', `A piece lies past the end of ${name}.`);
    const ofFile = and(eq(pieces.isPicture, isPicture), isPicture ? eq(pieces.name, name) : undefined);
    if (offset === 0) await tx.delete(pieces).where(and(eq(pieces.importId, importId), ofFile));
    await tx
      .insert(pieces)
      .values({ importId, ...piece })
      .onConflictDoNothing();
  }
  const [stored] = await tx
    .select({
      pictures: sql`count(distinct ${pieces.name}) filter (where ${pieces.isPicture})`.mapWith(Number),
      pictureBytes: sql`sum(octet_length(${pieces.bytes})) filter (where ${pieces.isPicture})`.mapWith(Number),
      fileBytes: sql`sum(octet_length(${pieces.bytes})) filter (where not ${pieces.isPicture})`.mapWith(Number),
    })
    .from(pieces)
    .where(eq(pieces.importId, importId));
  if (!stored) return;
  if (stored.fileBytes > MAX_FILE_MB * MB) throw tooLarge(`The file is larger than ${MAX_FILE_MB} MB.`);
  if (stored.pictures > MAX_PICTURES || stored.pictureBytes > MAX_PICTURES_MB * MB) {
    throw tooLarge(`An import may have ${MAX_PICTURES} pictures, of ${MAX_PICTURES_MB} MB in all.`);
  }
}

export const deletePieces = (db: Db, importId: string) => db.delete(pieces).where(eq(pieces.importId, importId));

/** Reads one piece at a time, since a driver holds several copies of what a query gives. */
async function readFile(db: Db, importId: string, isPicture: boolean, name: string) {
  const ofFile = and(eq(pieces.importId, importId), eq(pieces.isPicture, isPicture), eq(pieces.name, name));
  const parts = [];
  for (let offset = 0; ;) {
    const [piece] = await db
      .select({ bytes: pieces.bytes, fileSize: pieces.fileSize })
      .from(pieces)
      .where(and(ofFile, eq(pieces.offset, offset)));
    if (piece) parts.push(piece.bytes);
    offset += piece?.bytes.length ?? 0;
    if (!piece?.bytes.length || offset >= piece.fileSize) return Buffer.concat(parts);
  }
}

/** A picture is looked for only among the uploaded ones, and never on the gateway's disk. */
export async function openImportFile(db: Db, row: ImportRow): Promise<ImportFile> {
  const findPicture = pictureFinder((await wholeFiles(db, row)).pictureNames, textsIn(row.language));
  return {
    name: row.fileName,
    bytes: await readFile(db, row.id, false, row.fileName),
    readPicture: async (name) => readFile(db, row.id, true, findPicture(name)),
  };
}
