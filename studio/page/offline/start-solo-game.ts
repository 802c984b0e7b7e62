import * as v from 'valibot';
import { PRACTICE_ELEMENT_ID, type GamePage, type PracticeSetup } from '#contract/play/game-copy.ts';
import { DEFAULT_ACCENT } from '../../shared/protocol.ts';
import type { SoloRules } from '../../shared/rules.ts';
import { Title } from '../../shared/titles.ts';
import { readLaunch } from '../launch.ts';
import { onlineStudio } from '../online-studio.ts';
import type { GameModule } from '../stage.ts';
import { startGame } from '../start-game.ts';
import { createPracticeStudio } from './practice-studio.ts';
import { savingStudio } from './saving-studio.ts';

interface SoloGame {
  name: string;
  rules: Record<string, SoloRules>;
  view: GameModule;
  source: GamePage;
}

/** Practice offers feature buy if the site did when the game was saved. */
const SavedTitle = v.object({ ...Title.entries, offersFeatureBuy: v.optional(v.boolean()) });

const random = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;

/** The frame's policy allows no font to be fetched, so they are made from their bytes. */
function addFonts(fonts: PracticeSetup['fonts']) {
  for (const { url, family = 'Anuphan', ...descriptors } of fonts) {
    const bytes = Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
    document.fonts.add(new FontFace(family, bytes, descriptors));
  }
}

function startPractice({ rules, view }: SoloGame, setup: PracticeSetup) {
  const { offersFeatureBuy, ...title } = v.parse(SavedTitle, JSON.parse(setup.title));
  const titleRules = rules[title.rulesId];
  if (!titleRules) throw new Error(`This page has no rules named ${title.rulesId}`);
  addFonts(setup.fonts);
  const brand = { ...setup.brand, accent: setup.brand.colours['--accent'] ?? DEFAULT_ACCENT };
  const practice = createPracticeStudio({
    title,
    brand,
    offersFeatureBuy,
    rules: titleRules,
    random,
    now: () => performance.now(),
  });
  const studio = { ...practice, assetUrl: (path: string) => setup.pictures[path] ?? path };
  return startGame({ studio, language: setup.language, isOffline: true, loadGame: () => Promise.resolve(view) });
}

/** The token decides the game. If it is not the one that the address named, the page that has every game takes over. */
function leaveForAnyGame(): Promise<never> {
  const address = new URL(location.href);
  address.searchParams.set('page', 'any');
  location.replace(address);
  return new Promise(() => {});
}

function startOnline({ name, rules, view, source }: SoloGame) {
  const { token, language, options } = readLaunch();
  const studio = savingStudio(onlineStudio(token), {
    page: source,
    gamePictures: view.pictures ?? [],
    playsHere: ({ rulesId }) => rulesId in rules,
  });
  const loadGame = (wanted: string) => (wanted === name ? Promise.resolve(view) : leaveForAnyGame());
  return startGame({ studio, language, options, loadGame });
}

/** Starts the page of one solo game: as practice if the lobby has opened a saved copy, and otherwise online. */
export function startSoloGame(game: SoloGame): Promise<void> {
  const setup = document.getElementById(PRACTICE_ELEMENT_ID)?.textContent;
  return setup ? startPractice(game, JSON.parse(setup) as PracticeSetup) : startOnline(game);
}
