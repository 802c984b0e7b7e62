import * as v from 'valibot';
import { dataUrlOf } from '#contract/core/data-url.ts';
import type { GameCopy, GamePage } from '#contract/play/game-copy.ts';
import { TitleView, type SessionView } from '../../shared/protocol.ts';
import type { Title } from '../../shared/titles.ts';
import type { Studio } from '../studio.ts';
import { themePictures } from '../theme.ts';
import { wait } from '../timing.ts';

/** A picture that takes longer does not hold up the game. */
const PICTURES_TIMEOUT_MS = 4000;

interface SavingOptions {
  page: GamePage;
  /** The pictures that the game shows in every theme. */
  gamePictures: readonly string[];
  playsHere: (title: Title) => boolean;
}

/**
 * The online studio, but with pictures that the page fetches itself, so that it can hand them to the lobby with its own
 * source. A sandboxed frame shares no cache with the lobby, which would otherwise have to download everything again.
 */
export function savingStudio(studio: Studio, { page, gamePictures, playsHere }: SavingOptions): Studio {
  const pictures: GameCopy['pictures'] = {};
  const requests = new Map<string, Promise<void>>();
  let isHandedOver = false;

  async function fetchPicture(path: string) {
    const response = await fetch(studio.assetUrl(path), { credentials: 'omit' });
    const file = await response.blob();
    if (!response.ok || !file.type.startsWith('image/')) throw new Error(`${path} is not a picture`);
    pictures[path] = await dataUrlOf(file);
  }

  function load(paths: readonly string[]) {
    for (const path of paths) {
      if (!requests.has(path))
        requests.set(
          path,
          fetchPicture(path).catch(() => void requests.delete(path)),
        );
    }
    return Promise.all(paths.map(async (path) => requests.get(path)));
  }

  // This needs no preflight, so the theme's pictures arrive while the session is still being opened.
  async function loadAhead() {
    void load(gamePictures);
    const gameId = new URLSearchParams(location.search).get('gameId') ?? '';
    const response = await fetch(`${import.meta.env.BASE_URL}api/titles/${encodeURIComponent(gameId)}`);
    await load(themePictures(v.parse(v.object({ value: TitleView }), await response.json()).value.title));
  }
  loadAhead().catch(() => undefined);

  async function prepare({ title, offersFeatureBuy }: SessionView) {
    const paths = [...gamePictures, ...themePictures(title)];
    await load(paths);
    if (isHandedOver || parent === window || !paths.every((path) => path in pictures)) return;
    isHandedOver = true;
    const used = Object.fromEntries(Object.entries(pictures).filter(([path]) => paths.includes(path)));
    const saved = JSON.stringify({ ...title, offersFeatureBuy });
    // It holds only public files, and nothing about the player.
    const copy: GameCopy = { type: 'lantern:copy', page, pictures: used, title: saved };
    setTimeout(() => parent.postMessage(copy, '*'));
  }

  return {
    ...studio,
    assetUrl: (path) => pictures[path] ?? studio.assetUrl(path),
    async openSession() {
      const answer = await studio.openSession();
      if (answer.ok && playsHere(answer.value.title)) {
        await Promise.race([prepare(answer.value), wait(PICTURES_TIMEOUT_MS)]);
      }
      return answer;
    },
  };
}
