import { startGame } from './game.ts';
import { translatePage } from './text/text.ts';

translatePage();
void startGame();
