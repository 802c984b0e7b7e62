// The terms on which a title is played: its game's variant, its lines and its lowest bet.
import type { Game, Plays } from './game.ts';
import type { SymbolId } from './symbols.ts';

const SPORTS: Partial<Record<SymbolId, string>> = {
  football: 'football',
  'boxing-glove': 'boxing',
  basketball: 'basketball',
  volleyball: 'volleyball',
  badminton: 'badminton',
  tennis: 'tennis',
  'ping-pong': 'table-tennis',
  'pool-ball': 'pool',
  bowling: 'bowling',
  dartboard: 'darts',
  'racing-car': 'racing',
};

const volatilityOf = ({ nodeId }: Game) => ['medium', 'high', 'low'][Number(nodeId) % 3];

const hasFiveReels = ({ plays }: Game) => plays === 'five-reels' || plays === 'cascade';

/** With `plays`, this names an entry of `studio/shared/rule-book.ts`. */
export function variantOf(game: Game): string | undefined {
  const { plays, gameType, classifications, hero } = game;
  if (plays === 'fixtures') return SPORTS[hero] ?? 'esports';
  if (plays === 'match') return hero.endsWith('rooster') ? 'judges' : 'race';
  if (plays === 'red-or-black') return hero.endsWith('wheel') ? 'wheel' : 'cards';
  if (gameType === 'LOTT') return 'lottery';
  if (gameType === 'ELOTT') return 'quick';
  if (classifications.includes('BG')) return 'bingo';
  const extra = classifications.includes('JP')
    ? 'jackpot'
    : classifications.includes('FeatureBuy')
      ? 'feature'
      : undefined;
  return hasFiveReels(game) ? [volatilityOf(game), extra].filter(Boolean).join('-') : extra;
}

const LINES: Partial<Record<Plays, number>> = { reels: 1, 'five-reels': 25, cascade: 1024 };

/** A cascading slot counts its ways, and a bingo card its rows, columns and diagonals. */
export const linesOf = ({ plays, classifications }: Game) => (classifications.includes('BG') ? 8 : (LINES[plays] ?? 0));

/** In coins. The studio offers no bet below it. A hand of Pok Deng puts up several stakes. */
export function lowestBetOf(game: Game): number {
  if (game.plays === 'pok-deng') return 5;
  if (game.plays === 'fish') return { JL: 2, JDB: 5 }[game.studio as string] ?? 1;
  if (!hasFiveReels(game) || volatilityOf(game) !== 'high' || game.classifications.includes('FeatureBuy')) return 1;
  return game.classifications.includes('JP') ? 10 : 2;
}
