import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { gameOf } from '#studio/shared/rules.ts';

const MOST_GZIPPED_BYTES = 150_000;
/** Every game's rules and view have these names, which minifying keeps. */
const GAME_CODE = [/\bpriceOf\b/, /\bcurrentBet\b/];

const read = (path) => readFileSync(`dist/${path}`, 'utf8');
const chunks = JSON.parse(read('studio/.vite/manifest.json'));
const GAMES = [...new Set(Object.keys(RULE_BOOK).map(gameOf))];
const viewOf = (game) => `../games/${game}/view/main.ts`;

/** Adds a chunk and all that it can load, except the games' views. */
function collect(key, found = new Set<string>()) {
  if (found.has(key)) return found;
  found.add(key);
  const { imports = [], dynamicImports = [] } = chunks[key];
  const onDemand = dynamicImports.filter((other) => !GAMES.map(viewOf).includes(other));
  for (const other of [...imports, ...onDemand]) collect(other, found);
  return found;
}

test.each(GAMES)('the page of %s loads at most 150 kB of script, and no other game', (game) => {
  const loaded = [...collect(viewOf(game), collect('index.html'))];
  const scripts = loaded.map((key) => read(`studio/${chunks[key].file}`));
  expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
  expect(GAMES.filter((other) => loaded.includes(viewOf(other)))).toEqual([game]);
  for (const mark of GAME_CODE) expect(scripts.join('')).toMatch(mark);
});

test("the lobby's scripts hold no game code, and its worker installs none", () => {
  const scripts = readdirSync('dist/app/assets').filter((name) => name.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => GAME_CODE.some((mark) => mark.test(read(`app/assets/${name}`))))).toEqual([]);
  const studioFiles = Object.values<{ file: string }>(chunks).map(({ file }) => file);
  const gameScripts = studioFiles.filter((file) => file.endsWith('.js'));
  expect(gameScripts.filter((file) => read('app/sw.js').includes(file))).toEqual([]);
});
