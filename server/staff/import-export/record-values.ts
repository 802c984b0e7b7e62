import { Refusal } from '#server/platform/http/refusal.ts';
import { textsIn } from '#server/platform/texts.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { BadCell } from './cell-type.ts';
import { asCell } from './json-tables.ts';
import { columnOf, type Field, type Kind, type Row } from './kind.ts';
import { readCell } from './read-changes.ts';

const LOGGED_CHARACTERS = 300;
const LOGGED_CONTEXT = 40;

const inOrder = (texts: Row) => Object.fromEntries(Object.entries(texts).toSorted(([a], [b]) => a.localeCompare(b)));

/** A row's fields as a JSON export writes them, except that a picture is its address. */
export function valuesOf(kind: Kind, row: Row, names: string[], timeZone: string): Row {
  function valueOf(name: string) {
    const [field, value] = [kind.fields[name], row[columnOf(kind, name)]];
    if (!field) throw new Error(`The kind has no field ${name}`);
    if (value === null) return null;
    return field.localized ? inOrder(value as Row) : field.type.write(value as never, timeZone);
  }
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}

export const versionOf = (values: Row) => sha256(JSON.stringify(values)).slice(0, 20);

/** Reads one value as an import reads its cell. A text that has several languages gives one cell for each. */
export function readValue(name: string, field: Field, value: unknown, timeZone: string) {
  const read = (part: unknown) => readCell(field, asCell(part), { timeZone });
  try {
    if (!field.localized) return read(value);
    return Object.fromEntries(Object.entries(value as Row).map(([language, text]) => [language, read(text)]));
  } catch (error) {
    if (!(error instanceof BadCell)) throw error;
    throw new Refusal('staff.invalid_value', `${name}: ${error.wording(textsIn('en'))}.`, { field: name });
  }
}

const isTexts = (value: unknown): value is Row => typeof value === 'object' && value !== null && !Array.isArray(value);

const flattened = (values: Row = {}): Row =>
  Object.fromEntries(
    Object.entries(values).flatMap(([name, value]): [string, unknown][] =>
      isTexts(value)
        ? Object.entries(value).map(([language, text]) => [`${name}.${language}`, text])
        : [[name, Array.isArray(value) ? value.join(' | ') : value]],
    ),
  );

/** A long text is cut down to the part where it starts to differ from the other. */
function excerpt(text: unknown, other: unknown) {
  if (typeof text !== 'string' || text.length <= LOGGED_CHARACTERS) return text ?? null;
  // Code points, since the log cannot hold half of a surrogate pair.
  const [own, others] = [Array.from(text), typeof other === 'string' ? Array.from(other) : []];
  const same = own.findIndex((character, index) => character !== others[index]);
  const from = Math.max(0, (same < 0 ? own.length : same) - LOGGED_CONTEXT);
  const to = from + LOGGED_CHARACTERS;
  return `${from > 0 ? '…' : ''}${own.slice(from, to).join('')}${to < own.length ? '…' : ''}`;
}

/** The key and the fields that differ, for the staff log. A new record has no `before`, and a deleted one no `after`. */
export function loggedChange(key: string, before: Row | undefined, after: Row | undefined) {
  const [was, is] = [flattened(before), flattened(after)];
  const names = Object.keys({ ...was, ...is }).filter((name) => name === key || (was[name] ?? '') !== (is[name] ?? ''));
  const side = (own: Row, other: Row) =>
    Object.fromEntries(names.map((name) => [name, excerpt(own[name], other[name])]));
  return { before: before && side(was, is), after: after && side(is, was) };
}
