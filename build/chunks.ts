import type { Rolldown } from 'vite';

/** Code that this many features use is in one chunk, so that a screen needs few files. */
const WIDELY_USED = 4;

type Context = Rolldown.ChunkingContext;

const featureOf = (id: string) => /\/src\/features\/([\w-]+)\//.exec(id)?.[1];

/** The features that need a module. A route file is tiny, so it counts as the feature that it shows. */
function usersOf(id: string, context: Context) {
  const features = new Set<string>();
  const users = new Set([id]);
  for (const user of users) {
    const { importers = [], importedIds = [], dynamicImporters = [] } = context.getModuleInfo(user) ?? {};
    for (const importer of importers) users.add(importer);
    if (dynamicImporters.length === 0) continue;
    const shown = user.includes('/src/routes/') ? importedIds.find(featureOf) : user;
    features.add(featureOf(shown ?? '') ?? user);
  }
  return [...features];
}

/** Each feature is a chunk, since every file costs a round trip and the worker saves them one at a time. */
function chunkOf(id: string, context: Context) {
  const users = usersOf(id, context);
  // An icon is too small to be worth a file.
  if (users.length >= (id.includes('icon:') ? 2 : WIDELY_USED)) return 'shared';
  return users.length === 1 && !users[0]?.includes('/') ? users[0] : null;
}

export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  // Libraries have their own chunk, so that it stays cached when a release changes only our code.
  { name: 'libraries', test: /node_modules/, tags: ['$initial'] },
  { name: 'app', tags: ['$initial'] },
  // Home loads this by itself, so it must bring nothing else with it.
  { name: 'save-ahead', test: /features\/offline\/save-ahead/ },
  // Only sampled loads fetch this, and the worker leaves it out by its name.
  { name: 'monitoring', test: /(features|contract)\/monitoring\/|web-vitals/, includeDependenciesRecursively: false },
  // Three features use this, and the first scripts hold the name of every file.
  { name: 'offline-games', test: /\/offline-games\/|game-copy/, includeDependenciesRecursively: false },
  { name: chunkOf, test: (id) => !id.includes('node_modules'), includeDependenciesRecursively: false },
];
