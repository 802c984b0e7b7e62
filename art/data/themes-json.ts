import type { Game } from '../catalogue/game.ts';
import { reelSymbols } from '../catalogue/reel-symbols.ts';
import { type Studio, STUDIOS } from '../catalogue/studios.ts';
import { type SymbolId, SYMBOLS } from '../catalogue/symbols.ts';
import { PALETTES } from '../paint/palettes.ts';

export function symbolsInUse(games: Game[]): SymbolId[] {
  return [...new Set(games.flatMap(reelSymbols))].toSorted();
}

const MATCH_FORMATS: Partial<Record<SymbolId, string>> = {
  football: 'goals',
  'boxing-glove': 'judges',
  rooster: 'judges',
  'gold-rooster': 'judges',
  'racing-car': 'race',
  hen: 'race',
  chick: 'race',
};

/** With `plays`, this names an entry of `studio/shared/rule-book.ts`. */
function variantOf({ plays, gameType, classifications, hero }: Game): string | undefined {
  if (plays === 'match') return MATCH_FORMATS[hero] ?? 'series';
  if (plays === 'red-or-black') return hero.endsWith('wheel') ? 'wheel' : 'cards';
  if (gameType === 'LOTT') return 'lottery';
  if (gameType === 'ELOTT') return 'quick';
  if (classifications.includes('BG')) return 'bingo';
  if (classifications.includes('JP')) return 'jackpot';
  return classifications.includes('FeatureBuy') ? 'feature' : undefined;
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
