import { readFileSync } from 'node:fs';
import { dictionary } from '@zxcvbn-ts/language-common';
import { slugOf } from '#contract/catalogue/catalogue.ts';
import demo from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { searchTextOf } from '#server/catalogue/list-games.ts';
import { games } from '#server/catalogue/tables.ts';
import { packagePath } from '#server/platform/paths.ts';

const ROWS_PER_INSERT = 1000;

// It goes line by line, because Node 20 gives each segment its own copy of the whole input.
function wordsOf(text, language, pattern) {
  const segmenter = new Intl.Segmenter(language, { granularity: 'word' });
  return text
    .split('\n')
    .flatMap((line) => Array.from(segmenter.segment(line), ({ segment }) => segment))
    .filter((word) => pattern.test(word));
}

/** The words of the demo's titles first, as the commonest, and then a long tail of ordinary words. */
export function vocabulary() {
  const titles = (language) => demo.games.map(({ name }) => name[language]).join(' ');
  const ordinary = dictionary['diceware-common'].map((word) => word[0].toUpperCase() + word.slice(1));
  const thaiTexts = readFileSync(packagePath('locales/th/app.po'), 'utf8');
  return {
    en: [...new Set([...wordsOf(titles('en'), 'en', /^[A-Z]\w+$/), ...ordinary])],
    th: [...new Set(wordsOf(`${titles('th')} ${thaiTexts}`, 'th', /^[ก-๛]{2,}$/))],
  };
}

/** Slots with names of two or three words in each language, the same ones on every run. */
export function manyGames(count) {
  let state = 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const any = (list) => list[Math.floor(random() * list.length)];
  // Word frequency follows Zipf's law, flattened so that no word appears in a tenth of the names.
  const word = (list) => list[Math.floor(20 * (list.length / 20 + 1) ** random() - 20)];
  const words = vocabulary();
  const slots = demo.games.filter(({ gameType }) => gameType === 'RNG');
  const taken = new Set(demo.games.map(({ gameId }) => gameId));
  const rows = [];
  while (rows.length < count) {
    const length = random() < 0.3 ? 3 : 2;
    const name = {
      en: Array.from({ length }, () => word(words.en)).join(' '),
      th: Array.from({ length }, () => word(words.th)).join(''),
    };
    const gameId = slugOf(name.en);
    if (taken.has(gameId)) continue;
    taken.add(gameId);
    const { vassalage, classifications } = any(slots);
    rows.push({
      nodeId: String(100_000 + rows.length * 5 + Math.floor(random() * 5)),
      gameId,
      vassalage,
      gameType: 'RNG',
      name,
      searchText: searchTextOf(name),
      classifications,
      isNew: random() < 0.05,
      minBet: 100,
      minLine: 1,
      iconUrl: `/media/covers/${gameId}.webp`,
      largeIconUrl: `/media/covers/${gameId}-2x.webp`,
      position: 1000 + rows.length,
    });
  }
  return rows;
}

export async function insertGames(db, rows) {
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    await db.insert(games).values(rows.slice(from, from + ROWS_PER_INSERT));
  }
}
