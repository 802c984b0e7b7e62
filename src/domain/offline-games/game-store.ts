import * as v from 'valibot';
import { atom } from 'jotai';
import { GamePage, type GameCopy } from '#contract/play/game-copy.ts';
import { store } from '#src/lib/store.ts';
import { bytesOf, gamesToDrop, MAX_GAME_BYTES, OfflineGame, partsOf, type Part } from './space.ts';

const CACHE_NAME = 'lantern-games-1';
const GAMES = '/offline-games/titles/';
const PARTS = '/offline-games/parts/';
/** Games leave this much of the quota free, so that the app's next release and its saved screens still fit. */
const RESERVED_BYTES = 5_000_000;

/** Undefined until the cache has been read. */
export const offlineGamesAtom = atom<OfflineGame[] | undefined>(undefined);

const gameKey = (nodeId: string) => `${GAMES}${encodeURIComponent(nodeId)}.json`;
const partKey = ({ hash }: Part) => PARTS + hash;
const keysOf = async (cache: Cache) => (await cache.keys()).map(({ url }) => new URL(url).pathname);
const readText = async (key: string) => (await caches.match(key, { cacheName: CACHE_NAME }))?.text();
const writeGame = (cache: Cache, game: OfflineGame) =>
  cache.put(gameKey(game.nodeId), new Response(JSON.stringify(game)));

/** A game whose record is damaged, or that has lost a part, counts as missing. */
async function listGames(cache: Cache): Promise<OfflineGame[]> {
  const keys = new Set(await keysOf(cache));
  const records = await Promise.all([...keys].filter((key) => key.startsWith(GAMES)).map(readText));
  return records.flatMap((record) => {
    const game = v.safeParse(v.pipe(v.string(), v.parseJson(), OfflineGame), record);
    return game.success && partsOf([game.output]).every((part) => keys.has(partKey(part))) ? game.output : [];
  });
}

async function keepOnly(cache: Cache, games: OfflineGame[]) {
  const wanted = new Set([...games.map(({ nodeId }) => gameKey(nodeId)), ...partsOf(games).map(partKey)]);
  await Promise.all((await keysOf(cache)).filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
}

export async function loadOfflineGames() {
  try {
    store.set(offlineGamesAtom, (await caches.has(CACHE_NAME)) ? await listGames(await caches.open(CACHE_NAME)) : []);
  } catch {
    store.set(offlineGamesAtom, []);
  }
}

/** Tabs take turns, or one could delete the parts of a game that another is saving. Gives false if storage fails. */
async function change(work: (cache: Cache, games: OfflineGame[]) => Promise<boolean | void>): Promise<boolean> {
  try {
    return await navigator.locks.request(CACHE_NAME, async () => {
      const cache = await caches.open(CACHE_NAME);
      return (await work(cache, await listGames(cache))) ?? true;
    });
  } catch {
    return false;
  } finally {
    await loadOfflineGames();
  }
}

/** The bytes that games may take in all: their own bound, or less on a device that is nearly full. */
async function spaceFor(games: OfflineGame[]) {
  const { quota = Infinity, usage = 0 } = (await (navigator as Partial<Navigator>).storage?.estimate?.()) ?? {};
  return Math.min(MAX_GAME_BYTES, bytesOf(games) + Math.max(0, quota - usage - RESERVED_BYTES));
}

/** Saves or renews a game. Gives false if there is no room for it, and then an earlier copy of it stays. */
export const saveOfflineGame = (about: Pick<OfflineGame, 'nodeId' | 'name' | 'isKept'>, copy: GameCopy) =>
  change(async (cache, games) => {
    const bodies = new Map<string, Uint8Array<ArrayBuffer>>();
    async function toPart(text: string): Promise<Part> {
      const body = new TextEncoder().encode(text);
      const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
      const part = {
        hash: Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join(''),
        bytes: body.length,
      };
      bodies.set(partKey(part), body);
      return part;
    }
    const earlier = games.filter(({ nodeId }) => nodeId === about.nodeId);
    const others = games.filter((game) => !earlier.includes(game));
    const added: OfflineGame = {
      ...about,
      isKept: about.isKept || earlier.some(({ isKept }) => isKept),
      usedAt: Date.now(),
      title: copy.title,
      page: await toPart(JSON.stringify(copy.page)),
      pictures: {},
    };
    for (const [path, url] of Object.entries(copy.pictures)) added.pictures[path] = await toPart(url);

    const dropped = gamesToDrop(others, added, await spaceFor(games));
    if (!dropped) return false;
    const staying = others.filter((game) => !dropped.includes(game));
    try {
      await keepOnly(cache, [...staying, ...earlier, added]);
      const held = await keysOf(cache);
      for (const [key, body] of bodies) if (!held.includes(key)) await cache.put(key, new Response(body));
      // The record comes last, so that a save that is cut short leaves no half of a game.
      await writeGame(cache, added);
    } finally {
      await keepOnly(cache, await listGames(cache));
    }
    return true;
  });

export const markPlayed = (nodeId: string) =>
  change(async (cache, games) => {
    const game = games.find((other) => other.nodeId === nodeId);
    if (game) await writeGame(cache, { ...game, usedAt: Date.now() });
  });

/** Removes one game, or all of them. */
export const removeOfflineGames = (nodeId?: string) =>
  change((cache, games) => keepOnly(cache, nodeId ? games.filter((game) => game.nodeId !== nodeId) : []));

/** Rejects if a part has gone or is damaged. */
export async function readOfflineGame(game: OfflineGame): Promise<Omit<GameCopy, 'type'>> {
  const readPart = async (part: Part) => v.parse(v.string(), await readText(partKey(part)));
  const [page, pictures] = await Promise.all([
    readPart(game.page),
    Promise.all(Object.entries(game.pictures).map(async ([path, part]) => [path, await readPart(part)] as const)),
  ]);
  return { page: v.parse(GamePage, JSON.parse(page)), pictures: Object.fromEntries(pictures), title: game.title };
}
