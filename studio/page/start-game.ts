import { t } from '@lingui/core/macro';
import { gameOf } from '../shared/rules.ts';
import { runGame } from './run-game.ts';
import type { GameModule, LaunchOptions } from './stage.ts';
import { fetchSession, stopPlay } from './stop-play.ts';
import type { Studio } from './studio.ts';
import { activateLanguage } from './text/language.ts';
import { translatePage } from './text/markup.ts';
import { themeFor } from './theme.ts';
import { applyBrand, applyTheme } from './views/apply-theme.ts';
import { connectMuteButton } from './views/mute-button.ts';
import { showResult } from './views/result.ts';

interface Start {
  studio: Studio;
  language: string | null;
  /** A saved copy may make no request. */
  isOffline?: boolean;
  options?: LaunchOptions;
  /** `name` is that of a folder under `studio/games`. */
  loadGame(this: void, name: string): Promise<GameModule>;
}

/** The session says which game the token is for, so the game's own code is loaded after it. */
export async function startGame({ studio, language, isOffline = false, options = {}, loadGame }: Start): Promise<void> {
  activateLanguage(language, { isOffline });
  translatePage();
  connectMuteButton();
  showResult(t`Loading…`);

  const session = await fetchSession(studio);
  const theme = themeFor(session.title, studio);
  applyBrand(session.brand, studio);
  applyTheme(theme);

  const game = await loadGame(gameOf(theme.rulesId)).catch(() => undefined);
  if (game) return runGame({ studio, session, theme, options, createStage: game.createStage });
  await stopPlay({ kind: 'offline' });
  // A browser does not fetch a module again once it has failed.
  location.reload();
}
