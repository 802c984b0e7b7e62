import type { Game } from '../catalogue/game.ts';
import { reelSymbols } from '../catalogue/reel-symbols.ts';
import { type Studio, STUDIOS } from '../catalogue/studios.ts';
import { type SymbolId, SYMBOLS } from '../catalogue/symbols.ts';
import { variantOf } from '../catalogue/terms.ts';
import { PALETTES } from '../paint/palettes.ts';

export function symbolsInUse(games: Game[]): SymbolId[] {
  return [...new Set(games.flatMap(reelSymbols))].toSorted();
}

function theme(game: Game) {
  const studio: Studio = STUDIOS[game.studio];
  return {
    name: game.name,
    plays: game.plays,
    variant: variantOf(game),
    cast: studio.category === 'COCKFIGHT' ? 'birds' : undefined,
    scene: game.scene,
    colours: PALETTES[game.palette],
    symbols: reelSymbols(game),
  };
}

export function themesJson(games: Game[]) {
  return {
    symbols: Object.fromEntries(symbolsInUse(games).map((id) => [id, SYMBOLS[id].name])),
    games: Object.fromEntries(games.map((game) => [game.gameId, theme(game)])),
  };
}
