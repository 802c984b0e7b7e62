// Draws every picture, or those whose path contains one of the arguments, then rewrites the two JSON files.
import { ALL_GAMES } from './catalogue/all-games.ts';
import { findProblems } from './catalogue/check.ts';
import { TILES } from './catalogue/tiles.ts';
import { catalogueJson } from './data/catalogue-json.ts';
import { symbolsInUse, themesJson } from './data/themes-json.ts';
import { prune, read, write, writeJson } from './files.ts';
import { APP_PICTURES } from './pictures/app.ts';
import { BANNERS } from './pictures/banners.ts';
import { covers } from './pictures/cover.ts';
import { MEDIA_DIR, STUDIO_PUBLIC_DIR } from './pictures/picture.ts';
import { PROMOTIONS } from './pictures/promotions.ts';
import { reelSymbol, title } from './pictures/sandbox.ts';
import { STUDIO_ICONS } from './pictures/studio-icons.ts';

/** Directories that hold only what the catalogue lists, so a renamed game leaves nothing behind. */
const PRUNED = [
  `${MEDIA_DIR}/covers`,
  `${MEDIA_DIR}/vendors`,
  `${STUDIO_PUBLIC_DIR}/symbols`,
  `${STUDIO_PUBLIC_DIR}/titles`,
];

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const problems = findProblems(ALL_GAMES);
if (problems.length > 0) fail(problems.join('\n'));

const pictures = [
  ...APP_PICTURES,
  ...BANNERS,
  ...PROMOTIONS,
  ...STUDIO_ICONS,
  ...symbolsInUse(ALL_GAMES).map(reelSymbol),
  ...ALL_GAMES.map(title),
  ...[...ALL_GAMES, ...TILES].flatMap(covers),
];
const filters = process.argv.slice(2);
const chosen = pictures.filter(({ path }) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
if (chosen.length === 0) fail(`No picture's path contains ${filters.join(' or ')}`);

const failures: string[] = [];
for (const { path, draw } of chosen) {
  try {
    await write(path, await draw());
  } catch (error) {
    failures.push(`${path}: ${String(error)}`);
  }
}
if (failures.length > 0) fail(failures.join('\n'));

// Reading every picture also checks that none is missing after a partial run.
const drawn: Buffer[] = [];
for (const { path } of pictures) drawn.push(await read(path).catch(() => fail(`${path} has not been drawn yet`)));

await writeJson('server/bundled/catalogue.gen.json', catalogueJson(ALL_GAMES, TILES, drawn));
await writeJson('studio/themes.gen.json', themesJson(ALL_GAMES));

const paths = new Set(pictures.map(({ path }) => path));
for (const directory of PRUNED) await prune(directory, paths);
console.log(`Drew ${chosen.length} of ${pictures.length} pictures for ${ALL_GAMES.length} games.`);
