import type { Rolldown } from 'vite';

/** Features that are used together travel together. Any other feature gets chunks of its own. */
const AREAS = {
  lists: ['game-list', 'game-centre', 'lobby'],
  access: ['access'],
  install: ['install'],
  menus: ['shell', 'language'],
};

const SHARED_PART = /^\0?icon:|\/src\/(ui|widgets|domain|platform|lib)\//;
// Loaded on their own, by a dynamic import, and too heavy to ride along.
const HEAVY = /start-swiper|firebase-phone|domain\/saved-games\//;

const featureOf = (id: string) => /\/src\/features\/([\w-]+)\//.exec(id)?.[1];

/** A route's own chunk is a line or two, and joins the feature that it shows. */
function areaOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  if (id.includes('/src/routes/')) {
    const areas = context.getModuleInfo(id)?.importedIds.map((imported) => areaOf(imported, context));
    return areas?.find(Boolean);
  }
  const feature = HEAVY.test(id) ? undefined : featureOf(id);
  return Object.entries(AREAS).find(([, features]) => feature && features.includes(feature))?.[0];
}

/**
 * Few files, since each costs a round trip, and the worker saves them one by one. A group takes with it whatever it
 * imports that no earlier group has, so chunks never import each other in a circle.
 */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // Apart from our own code, so that a release that changes a screen leaves this file as it was.
  { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
  { name: 'app', tags: ['$initial'] },
  // Home loads this when idle, and must not load the rest with it.
  { name: 'save-ahead', test: /features\/offline\// },
  { name: 'parts', test: (id) => SHARED_PART.test(id) && !HEAVY.test(id) },
  ...Object.keys(AREAS).map((area): Rolldown.CodeSplittingGroup => ({
    name: (id, context) => (areaOf(id, context) === area ? area : null),
  })),
];
