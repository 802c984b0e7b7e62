import * as v from 'valibot';

/** A page or a picture. It is stored once, under its hash, however many titles use it. */
const Part = v.object({ hash: v.string(), bytes: v.number() });
export type Part = v.InferOutput<typeof Part>;

export const OfflineGame = v.object({
  nodeId: v.string(),
  name: v.string(),
  usedAt: v.number(),
  /** It was saved by hand, so it never makes way for another game. */
  isKept: v.boolean(),
  title: v.string(),
  page: Part,
  pictures: v.record(v.string(), Part),
});
export type OfflineGame = v.InferOutput<typeof OfflineGame>;

export const MAX_GAME_BYTES = 20_000_000;

export const partsOf = (games: OfflineGame[]) =>
  games.flatMap(({ page, pictures }) => [page, ...Object.values(pictures)]);

export function bytesOf(games: OfflineGame[]) {
  const sizes = new Map(partsOf(games).map(({ hash, bytes }) => [hash, bytes]));
  return [...sizes.values()].reduce((total, bytes) => total + bytes, 0);
}

/** The games to drop so that `added` fits in `limit`, the least recently played first. Undefined if it cannot fit. */
export function gamesToDrop(others: OfflineGame[], added: OfflineGame, limit: number): OfflineGame[] | undefined {
  const kept = others.filter(({ isKept }) => isKept);
  const droppable = others.filter(({ isKept }) => !isKept).sort((a, b) => a.usedAt - b.usedAt);
  for (let count = 0; count <= droppable.length; count++) {
    if (bytesOf([added, ...kept, ...droppable.slice(count)]) <= limit) return droppable.slice(0, count);
  }
  return undefined;
}
