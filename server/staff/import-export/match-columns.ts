import type { Config } from '#server/platform/config/schema.ts';
import { BadCell } from './cell-type.ts';
import { headingOf } from './columns.ts';
import { isLoadableAddress } from './convert-pictures.ts';
import { fold } from './fold.ts';
import { RANK, type Headings, type Match } from './headings.ts';
import type { ImportOptions } from './import-options.ts';
import type { ColumnReading } from './import-report.ts';
import type { Kind } from './kind.ts';
import type { RemarkSink } from './remarks.ts';
import { TITLE_ROWS, type Table } from './table.ts';

const EXAMPLE_ROWS = 200;
const EXAMPLE_LENGTH = 80;
const LISTED_HEADINGS = 30;

/** Where a column's values come from: the table's column `index`, or one `value` for all rows. */
export type Source = Match & ({ index: number } | { value: string });

export interface Matching {
  kind: Kind;
  config: Config;
  headings: Headings;
  options: ImportOptions;
  problems: RemarkSink;
  warnings: RemarkSink;
}

function exampleOf(table: Table, column: number) {
  for (let row = 0; row < Math.min(table.rowCount, EXAMPLE_ROWS); row++) {
    try {
      const cell = table.cell(row, column);
      if (cell)
        return Array.from(cell.slice(0, 2 * EXAMPLE_LENGTH))
          .slice(0, EXAMPLE_LENGTH)
          .join('');
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
    }
  }
  return '';
}

function checkOptions(table: Table, { kind, headings, options, problems, warnings }: Matching) {
  const columns = Object.keys(kind.fields).join(', ');
  const unknown = (name: string, option: 'map' | 'set') =>
    problems.add(
      undefined,
      (i18n) => i18n._('--{option}: "{name}" is not a column. There are: {columns}.', { option, name, columns }),
      option,
    );
  const choices = new Set(Object.values(kind.fields).flatMap(({ type }) => type.choices?.map(fold) ?? []));
  const inFile = new Set(table.headings.map(fold));
  for (const [theirs, ours] of Object.entries(options.map ?? {})) {
    if (ours && !headings.named(ours)) {
      if (inFile.has(fold(theirs)) || !choices.has(fold(ours))) unknown(ours, 'map');
    } else if (ours && !inFile.has(fold(theirs))) {
      warnings.add(undefined, (i18n) => i18n._('--map: the file has no column "{theirs}".', { theirs }), 'map');
    }
  }
  for (const name of Object.keys(options.set ?? {})) if (!headings.named(name)) unknown(name, 'set');
}

function warnOfSkipped(readings: ColumnReading[], { warnings }: Matching) {
  for (const { theirs, nearMiss: ours } of readings) {
    if (!ours) continue;
    warnings.add(
      undefined,
      (i18n) =>
        i18n._('The column "{theirs}" was skipped. If it means {ours}, add --map "{theirs}={ours}".', { theirs, ours }),
      'map',
    );
  }
  const others = readings.filter(({ nearMiss }) => !nearMiss).map(({ theirs }) => `"${theirs}"`);
  if (others.length === 0) return;
  const names = [...others.slice(0, LISTED_HEADINGS), ...(others.length > LISTED_HEADINGS ? ['…'] : [])].join(', ');
  warnings.add(undefined, (i18n) => i18n._('These columns were skipped: {names}.', { names }), 'map');
}

/** Beside "Thai name", "Name" is not the Thai one. It is in the only language that is left, or else it gives way. */
function matchHeadings(table: Table, { config, headings }: Matching) {
  const matches = table.headings.map((heading, index) => headings.find(heading || `#${index + 1}`));
  return matches.map((match, index) => {
    if (!match?.lacksLanguage || match.rank === RANK.mapped) return match;
    // In JSON, one key may hold a text in some items and an object of texts in others.
    const isInside = (other: number) =>
      table.hasItems && table.headings[other]?.startsWith(`${table.headings[index]}.`);
    const given = matches.flatMap((other, at) =>
      other?.name === match.name && !other.lacksLanguage && !isInside(at) ? [other.language] : [],
    );
    if (!given.includes(match.language)) return match;
    const [language, ...others] = config.brand.languages.filter((code) => !given.includes(code));
    return language && others.length === 0 ? { ...match, language } : { ...match, rank: Number.MAX_SAFE_INTEGER };
  });
}

/** Decides which of the table's columns are imported, and as what. */
export function matchColumns(table: Table, matching: Matching) {
  const { kind, config, headings, options, problems, warnings } = matching;
  checkOptions(table, matching);
  const sources: Source[] = Object.entries(options.set ?? {}).flatMap(([name, value]) => {
    const column = headings.named(name);
    return column ? { ...column, rank: -1, value: value.trim() } : [];
  });
  const matches = matchHeadings(table, matching);
  const columns = table.headings.map((heading, index) => {
    const theirs = heading || `#${index + 1}`;
    const reading: ColumnReading = { theirs, ours: null, example: exampleOf(table, index) };
    return { index, reading, match: matches[index], isBlank: !heading && !reading.example };
  });

  const unknown: ColumnReading[] = [];
  for (const { index, reading, match, isBlank } of columns.toSorted(
    (a, b) => (a.match?.rank ?? 0) - (b.match?.rank ?? 0),
  )) {
    const { theirs, example } = reading;
    if (!match) {
      if (!isBlank && headings.mappingOf(theirs) !== '') unknown.push(reading);
      continue;
    }
    const ours = headingOf(match);
    const rival = sources.find((source) => headingOf(source) === ours);
    const isForeignPicture =
      kind.fields[match.name]?.picture && /^https?:/i.test(example) && !isLoadableAddress(config, example);
    if (rival?.rank === match.rank && !table.hasItems) {
      problems.add(undefined, (i18n) => i18n._('The header has the column "{ours}" twice.', { ours }), 'map');
    } else if (rival && rival.rank < match.rank) {
      const other = 'index' in rival ? `"${table.headings[rival.index]}"` : '--set';
      warnings.add(
        undefined,
        (i18n) => i18n._('The column "{theirs}" was skipped, because {other} gives {ours}.', { theirs, other, ours }),
        'map',
      );
    } else if (match.rank > RANK.own && isForeignPicture) {
      // An aggregator's list names pictures on its own servers, and is of use without them.
      warnings.add(undefined, (i18n) =>
        i18n._('The column "{theirs}" was skipped, because its pictures are not on one of site.imageOrigins.', {
          theirs,
        }),
      );
    } else {
      sources.push({ ...match, index });
      reading.ours = ours;
    }
  }
  for (const reading of unknown) {
    const near = headings.nearMiss(reading.theirs);
    if (!sources.some((source) => headingOf(source) === near)) reading.nearMiss = near;
  }
  const hasKey = sources.some(({ name }) => headings.keys.includes(name));
  if (!hasKey && !(table.hasItems && table.rowCount === 0)) {
    const values = { rows: TITLE_ROWS, key: headings.keys.map((key) => `"${key}"`).join(' / ') };
    problems.add(
      undefined,
      (i18n) =>
        table.hasItems
          ? i18n._('No item has the key {key}. If it has another name, say so with --map.', values)
          : i18n._(
              'None of the first {rows} rows is a header with the column {key}. If it has another name, say so with --map.',
              values,
            ),
      'map',
    );
  }
  warnOfSkipped(unknown, matching);
  return { sources, readings: columns.flatMap(({ reading, isBlank }) => (isBlank ? [] : reading)) };
}
