import { readLaunch } from './launch.ts';
import { onlineStudio } from './online-studio.ts';
import type { GameModule } from './stage.ts';
import { startGame } from './start-game.ts';

const views = import.meta.glob<GameModule>('../games/*/view/main.ts');

function loadGame(name: string): Promise<GameModule> {
  return views[`../games/${name}/view/main.ts`]?.() ?? Promise.reject(new Error(`No game is named ${name}`));
}

const { token, language, options } = readLaunch();
void startGame({ studio: onlineStudio(token), language, options, loadGame });
