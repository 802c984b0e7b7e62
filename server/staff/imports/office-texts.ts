import { textsIn, type Texts } from '#server/platform/texts.ts';

type Values = NonNullable<Parameters<Texts['_']>[1]>;

/** The import's messages that name an option of the command, and what the office says in their place. */
export const OFFICE_WORDING: Record<string, (i18n: Texts, values: Values) => string> = {
  '--{option}: "{name}" is not a column. There are: {columns}.': (i18n, values) =>
    i18n._('The mapping names "{name}", which is not a column. There are: {columns}.', values),
  '--map: the file has no column "{theirs}".': (i18n, values) => i18n._('The file has no column "{theirs}".', values),
  'expected a date with one reading, not {dayFirst} (--dates day-first) or {monthFirst} (--dates month-first)': (
    i18n,
    values,
  ) => i18n._('expected a date with one reading, not {dayFirst} or {monthFirst}', values),
  'No item has the key {key}. If it has another name, say so with --map.': (i18n, values) =>
    i18n._('No item has the key {key}. If it has another name, choose it under Columns.', values),
  'None of the first {rows} rows is a header with the column {key}. If it has another name, say so with --map.': (
    i18n,
    values,
  ) =>
    i18n._(
      'None of the first {rows} rows is a header with the column {key}. If it has another name, choose it under Columns.',
      values,
    ),
  'Only "{name}" was read. Choose another part of the file with --sheet.': (i18n, values) =>
    i18n._('Only "{name}" was read. You can choose another part of the file under Options.', values),
  'Say with --sheet which of these to import: {names}.': (i18n, values) =>
    i18n._('Choose under Options which of these to import: {names}.', values),
  'The column "{theirs}" was skipped. If it means {ours}, add --map "{theirs}={ours}".': (i18n, values) =>
    i18n._('The column "{theirs}" was skipped. If it means {ours}, choose that under Columns.', values),
  'The file is not text in {tried}. Save it as UTF-8, or name its encoding with --encoding.': (i18n, values) =>
    i18n._('The file is not text in {tried}. Save it as UTF-8, or choose its encoding under Options.', values),
  'there is no vendor "{name}": import the vendors first, or add --create-vendors': (i18n, values) =>
    i18n._('there is no vendor "{name}"', values),
  'The column "{theirs}" was skipped, because {other} gives {ours}.': (i18n, { theirs = '', other = '', ours = '' }) =>
    i18n._('The column "{theirs}" was skipped, because {other} gives {ours}.', {
      theirs,
      ours,
      other: other === '--set' ? i18n._('the value for every row') : other,
    }),
};

export function officeTexts(language: string): Texts {
  const texts = textsIn(language);
  return {
    ...texts,
    _: (message, values = {}) => OFFICE_WORDING[message]?.(texts, values) ?? texts._(message, values),
  };
}
