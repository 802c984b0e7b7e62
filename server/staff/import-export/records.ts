import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eq, getTableColumns, or, sql, type SQL } from 'drizzle-orm';
import type * as v from 'valibot';
import type { PictureSize } from '#contract/staff/pictures.ts';
import { isLanguageCode } from '#server/platform/config/languages.ts';
import type { EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { DEMO_MEDIA_DIR } from '#server/platform/paths.ts';
import { textsIn } from '#server/platform/texts.ts';
import type { LogDetails } from '../calls/log-call.ts';
import { storeRows } from './apply-import.ts';
import { demoPictureFile, isLoadableAddress } from './convert-pictures.ts';
import { columnOf, keyColumn, keyOf, lockContent, type Kind, type Row } from './kind.ts';
import { merge, planImport } from './plan-import.ts';
import type { Change } from './read-changes.ts';
import { loggedChange, readValue, valuesOf, versionOf } from './record-values.ts';
import { wordingOf, type RemarkSink } from './remarks.ts';
import { storePicture } from './store-picture.ts';

/** A write's `db` must be a transaction. */
type Context = EventContext & { log: LogDetails };

/** One record is refused at its first problem. */
const problems: RemarkSink = {
  add(_, problem) {
    throw new Refusal('code' in problem ? problem.code : 'staff.refused', `${wordingOf(problem)(textsIn('en'))}.`);
  },
};

const notFound = (id: unknown) => new Refusal('staff.not_found', `There is no record "${String(id)}".`);
const editedMeanwhile = () => new Refusal('staff.edited_meanwhile', 'The record has changed since it was read.');

/** Only an address is taken, never a file's name. A demo picture is copied, since it goes when the demo is turned off. */
async function keptAddress(context: Context, field: string, address: string, size: PictureSize) {
  if (!isLoadableAddress(context.config, address)) {
    const message = `${field}: expected an uploaded picture, or an address on one of site.imageOrigins.`;
    throw new Refusal('staff.invalid_value', message, { field });
  }
  const demoFile = demoPictureFile(address);
  const demoPicture = demoFile && (await readFile(join(DEMO_MEDIA_DIR, demoFile)).catch(() => undefined));
  return demoPicture ? storePicture(context, demoPicture, size) : address;
}

async function readChange(context: Context, kind: Kind, given: Row): Promise<Change> {
  const values: Row = {};
  for (const [name, field] of Object.entries(kind.fields)) {
    if (!(name in given)) continue;
    let value = readValue(name, field, given[name], context.config.brand.timeZone);
    if (field.localized && !Object.keys(value as Row).every(isLanguageCode)) {
      throw new Refusal('staff.invalid_value', `${name}: expected the codes of languages.`, { field: name });
    }
    if (field.picture && value) {
      const addresses = [];
      for (const one of [value as string].flat()) addresses.push(await keptAddress(context, name, one, field.picture));
      value = Array.isArray(value) ? addresses : addresses[0];
    }
    values[columnOf(kind, name)] = value;
  }
  return { row: 1, values };
}

/** An import keeps a language that its file leaves out. A form sends all of a text, so there it is removed. */
function clearOtherLanguages(kind: Kind, { values }: Change, stored: Row) {
  for (const [name, { localized }] of Object.entries(kind.fields)) {
    const texts = values[columnOf(kind, name)] as Row | undefined;
    if (!localized || !texts) continue;
    for (const language of Object.keys(stored[columnOf(kind, name)] as Row)) texts[language] ??= undefined;
  }
}

/**
 * Reads, saves and deletes single records of a kind, through the checks and the storing of an import. A record's version
 * covers the fields of `schema` alone, so a change of order is no conflict for a form that leaves the position out.
 * `read`, `save` and `remove` are the handlers of the contract's `recordCalls`.
 */
export function recordsOf<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(kind: Kind, schema: Schema) {
  type Values = v.InferOutput<Schema>;
  const [key, keyName] = [keyColumn(kind), keyOf(kind)];

  function describe({ config }: EventContext, row: Row) {
    const values = valuesOf(kind, row, Object.keys(schema.entries), config.brand.timeZone);
    return { values: values as Values & Row, version: versionOf(values) };
  }

  async function lock({ db }: Context, id: unknown): Promise<Row | undefined> {
    await lockContent(db);
    return (await db.select().from(kind.table).where(eq(key, id)).for('update'))[0];
  }

  /** The rows that the import's checks need: the record, those it depends on, and for a new one the last in the order. */
  function rowsAround({ db }: Context, id: unknown, row: Row, isNew: boolean) {
    const { position } = getTableColumns(kind.table);
    const last =
      isNew &&
      position &&
      db
        .select({ key })
        .from(kind.table)
        .orderBy(sql`${position} desc`)
        .limit(1);
    const isNeeded: SQL | undefined = or(eq(key, id), kind.related?.(row), last ? eq(key, last) : undefined);
    return db.select().from(kind.table).where(isNeeded);
  }

  async function read({ id }: { id: string }, context: EventContext) {
    const [row] = await context.db.select().from(kind.table).where(eq(key, id));
    if (!row) throw notFound(id);
    return describe(context, row);
  }

  async function save({ values, version }: { values: Values; version: string | null }, context: Context) {
    await lockContent(context.db);
    const change = await readChange(context, kind, values);
    const id = change.values[columnOf(kind, keyName)];
    if (id === undefined) throw new Refusal('staff.invalid_value', `${keyName} is missing.`, { field: keyName });
    const stored = await lock(context, id);
    if (stored) clearOtherLanguages(kind, change, stored);
    const row = merge(kind, stored, change, problems) ?? {};

    const before = stored && describe(context, stored);
    // This is also what a repeat finds, when the first try's answer was lost.
    if (before?.version === describe(context, row).version) return before;
    if (!before && version !== null) throw notFound(id);
    if (before && version === null)
      throw new Refusal('staff.id_taken', `That ${keyName} is in use.`, { field: keyName });
    if (before && before.version !== version) throw editedMeanwhile();

    const around = await rowsAround(context, id, row, !stored);
    await storeRows(context, kind, await planImport(context, kind, [change], { problems, stored: around }));
    const after = await read({ id: id as string }, context);
    Object.assign(context.log, loggedChange(keyName, before?.values, after.values));
    return after;
  }

  /** Refuse first if other rows still need the record. Deleting one that has already gone is no error. */
  async function remove({ id, version }: { id: string; version: string }, context: Context) {
    const stored = await lock(context, id);
    if (!stored) return null;
    const before = describe(context, stored);
    if (before.version !== version) throw editedMeanwhile();
    await storeRows(context, kind, { added: [], changed: [], removed: [id], overwritten: [stored], unchanged: 0 });
    Object.assign(context.log, loggedChange(keyName, before.values, undefined));
    return null;
  }

  return { describe, read, save, remove };
}
