import type { Game, Plays } from './game.ts';
import type { SymbolId } from './symbols.ts';

const SYMBOL_COUNT = 6;

const TABLE_FILLERS: SymbolId[] = ['gem', 'coin', 'gold-chip', 'red-chip', 'blue-chip', 'black-chip'];
const FISH_FILLERS: SymbolId[] = ['oyster', 'anchor', 'reef-fish', 'coral', 'shell', 'fish'];
const SLOT_FILLERS: SymbolId[] = ['gem', 'lotus', 'bell', 'mango', 'cherries', 'lemon'];
const SPORT_FILLERS: SymbolId[] = ['trophy', 'medal', 'flag', 'star', 'bolt', 'coin'];
const FILLERS: Record<Plays, SymbolId[]> = {
  reels: SLOT_FILLERS,
  'five-reels': SLOT_FILLERS,
  cascade: SLOT_FILLERS,
  fish: FISH_FILLERS,
  poker: TABLE_FILLERS,
  'pok-deng': TABLE_FILLERS,
  'live-baccarat': TABLE_FILLERS,
  'live-roulette': TABLE_FILLERS,
  fixtures: SPORT_FILLERS,
  baccarat: TABLE_FILLERS,
  'hi-lo': TABLE_FILLERS,
  'red-or-black': TABLE_FILLERS,
  match: SPORT_FILLERS,
  draw: ['ball-9', 'ball-7', 'ball-5', 'ball-4', 'ball-3', 'ball-2'],
};

/** Highest paying first: the hero, then the props of its cover, then stock symbols to make up six. */
export function reelSymbols({ hero, props, plays }: Game): SymbolId[] {
  // A stock symbol that looks like the hero would be mistaken for it on a spinning reel.
  const fillers = FILLERS[plays].filter((id) => hero !== `gold-${id}`);
  return [...new Set([hero, props.left, props.right, props.far, ...fillers])].slice(0, SYMBOL_COUNT);
}
