import { distance } from 'fastest-levenshtein';
import { isLanguageCode, LANGUAGE_CODES, nameIn } from '#server/platform/config/languages.ts';
import { headingOf, type Column } from './columns.ts';
import { fold, namesIn } from './fold.ts';
import { keyOf, type Kind } from './kind.ts';
import { KINDS, type KindName } from './kinds.ts';
import { COLUMN_NAMES, COLUMN_NAMES_BY_KIND, LANGUAGE_NAMES } from './usual-names.ts';

/** Of two headings for one column, the one with the lower rank is used. The usual names follow these two. */
export const RANK = { mapped: 0, own: 1 };

/** `lacksLanguage` marks a text whose heading names none. */
export type Match = Column & { rank: number; lacksLanguage?: boolean };
export type Headings = ReturnType<typeof headingsOf>;

function knownNames(kindName: KindName, languages: readonly [string, ...string[]]) {
  const { fields }: Kind = KINDS[kindName];
  const spellings = Object.entries(fields)
    .flatMap(([name, { column = name, localized }]) => {
      const usual = [...namesIn(COLUMN_NAMES_BY_KIND[kindName]?.[name]), ...namesIn(COLUMN_NAMES[name])];
      return [
        ...[name, column].map((own) => ({ spelling: fold(own), name, localized, rank: RANK.own })),
        ...usual.map((spelling, index) => ({ spelling, name, localized, rank: RANK.own + 1 + index })),
      ];
    })
    .toSorted((a, b) => a.rank - b.rank);

  const known = new Map<string, Match>();
  const add = (spelling: string, match: Match) => known.has(spelling) || known.set(spelling, match);
  // These go first, so that "game id" is never the game's name in Indonesian.
  for (const { spelling, name, localized, rank } of spellings) {
    add(spelling, { name, rank, ...(localized && { language: languages[0], lacksLanguage: true }) });
  }
  const languageNames = [
    ...Object.entries(LANGUAGE_NAMES),
    ...languages.map((code) => [code, ['en', code].map((reader) => nameIn(reader, code)).join()] as const),
  ];
  for (const { spelling, name, rank } of spellings.filter(({ localized }) => localized)) {
    for (const language of rank === RANK.own ? [...LANGUAGE_CODES, ...languages] : languages) {
      add(spelling + fold(language), { name, language, rank });
    }
    for (const [language, words] of languageNames) {
      for (const word of namesIn(words)) {
        for (const joined of [spelling + word, word + spelling]) add(joined, { name, language, rank });
      }
    }
  }
  return known;
}

/** Knows what the headings of a file mean for one kind. A text without a language is in the first of `languages`. */
export function headingsOf(
  kindName: KindName,
  languages: readonly [string, ...string[]],
  map: Record<string, string> = {},
) {
  const kind: Kind = KINDS[kindName];
  const known = knownNames(kindName, languages);
  const mapped = new Map(Object.entries(map).map(([theirs, ours]) => [fold(theirs) || theirs, ours]));
  const keys = [keyOf(kind), ...(kind.otherKey ? [kind.otherKey] : [])];
  const required = Object.keys(kind.fields).filter(
    (name) => kind.fields[name]?.empty === undefined && !keys.includes(name),
  );

  const named = (name: string) => known.get(fold(name));
  const mappingOf = (heading: string) => mapped.get(fold(heading) || heading);

  function find(heading: string): Match | undefined {
    const ours = mappingOf(heading);
    if (ours === '') return undefined;
    const column = ours === undefined ? undefined : named(ours);
    return column ? { ...column, rank: RANK.mapped } : named(heading);
  }

  const columnsIn = (headings: string[]) => new Set(headings.flatMap((heading) => find(heading)?.name ?? []));
  const hasKey = (headings: string[]) => keys.some((key) => columnsIn(headings).has(key));

  /** Known names count most. Without any, the widest row wins, so that its headings can be mapped. */
  function score(cells: string[]) {
    const filled = cells.filter((cell) => cell.trim());
    // A title such as "Promotion" may be a known name too.
    const isTitle = filled.length === 1 && !hasKey(filled);
    return (isTitle ? 0 : columnsIn(filled).size) || filled.length / (filled.length + 1);
  }

  /** The column whose name is a slip of the finger away. */
  function nearMiss(heading: string) {
    // "name.zh" is in another language, and no slip for "name.th".
    const [, stem = '', suffix = ''] = /^(.{1,40})[._ (-]([a-z]{2})\)?$/.exec(heading.toLowerCase()) ?? [];
    if (named(stem)?.lacksLanguage && isLanguageCode(suffix)) return undefined;
    const typed = fold(heading);
    const allowed = typed.length < 4 || typed.length > 40 ? 0 : typed.length < 7 ? 1 : 2;
    const letters = (name: string) => Array.from(name).toSorted().join('');
    let best: { steps: number; match: Match } | undefined;
    for (const [name, match] of allowed ? known : []) {
      const edits = distance(typed, name);
      // Two letters that have changed places are one slip.
      const steps = edits === 2 && letters(typed) === letters(name) ? 1 : edits;
      // Short everyday words lie close together, as "note" and "code" do.
      const limit = match.rank > RANK.own && name.length < 9 ? Number(name.length > 4) : allowed;
      if (steps <= Math.min(limit, allowed) && steps < (best?.steps ?? Infinity)) best = { steps, match };
    }
    return best && headingOf(best.match);
  }

  const hasRequired = (headings: string[]) => required.every((name) => columnsIn(headings).has(name));
  return { keys, named, mappingOf, find, score, nearMiss, hasKey, hasRequired };
}
