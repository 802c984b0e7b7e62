import type { Listing, StudioGame } from '#contract/play/studio-titles.ts';
import { gameOf } from '../shared/rules.ts';

type Hints = [words: RegExp, game: StudioGame][];

const TABLE_HINTS: Hints = [
  [/baccara|บาคาร่?า/, 'baccarat'],
  [/roulette|รูเล็?ต/, 'live-roulette'],
  [/\bpok[ -]?deng\b|ป๊อกเด้ง/, 'pok-deng'],
  [/\bpoker\b|jacks or better|โป๊กเกอร์/, 'poker'],
  [/\bhi[ -]?lo\b|\bsic[ -]?bo\b|ไฮโล/, 'hi-lo'],
  [/\bred or black\b|แดงดำ/, 'red-or-black/cards'],
];

const BINGO_HINTS: Hints = [[/\bbingo\b|บิงโก/, 'draw/bingo']];

const SPORT_HINTS: Hints = [
  [/\be-?sports?\b|อีสปอร์ต/, 'fixtures/esports'],
  [/football|soccer|ฟุตบอล/, 'fixtures/football'],
  [/basketball|บาส/, 'fixtures/basketball'],
  [/volley|วอลเลย์/, 'fixtures/volleyball'],
  [/table tennis|ping.?pong|ปิงปอง|เทเบิลเทนนิส/, 'fixtures/table-tennis'],
  [/tennis|เทนนิส/, 'fixtures/tennis'],
  [/badminton|แบดมินตัน/, 'fixtures/badminton'],
  [/\bpool\b|snooker|พูล|สนุกเกอร์/, 'fixtures/pool'],
  [/\bdarts?\b|ปาเป้า/, 'fixtures/darts'],
  [/bowling|โบว์ลิ่ง/, 'fixtures/bowling'],
  [/boxing|\bmuay\b|มวย/, 'fixtures/boxing'],
  [/racing|รถแข่ง|แข่งรถ/, 'fixtures/racing'],
];

interface GameType {
  /** Words in a name that say which game it is. */
  hints: Hints;
  /** The folders of the games that suit the type. */
  suits: string[];
  usual: StudioGame;
}

const SOLO_TABLES = ['poker', 'pok-deng', 'baccarat', 'hi-lo', 'red-or-black'];

const SLOTS: GameType = {
  hints: [...TABLE_HINTS, ...BINGO_HINTS],
  suits: ['reels', 'five-reels', 'cascade'],
  usual: 'five-reels/medium',
};

const TYPES: Record<string, GameType> = {
  FISH: { hints: [], suits: ['fish'], usual: 'fish' },
  PVP: { hints: TABLE_HINTS, suits: SOLO_TABLES, usual: 'poker' },
  LIVE: {
    hints: [...TABLE_HINTS, [/\bwheel\b|วงล้อ/, 'live-roulette']],
    suits: ['live-baccarat', 'live-roulette', ...SOLO_TABLES],
    usual: 'live-baccarat',
  },
  SPORTS: { hints: SPORT_HINTS, suits: ['fixtures', 'match'], usual: 'fixtures/football' },
  LOTT: { hints: BINGO_HINTS, suits: [], usual: 'draw/lottery' },
  ELOTT: { hints: BINGO_HINTS, suits: [], usual: 'draw/quick' },
};

/** `bundled` is the game of the studio's own title with this id, if there is one. */
function impliedGame({ name, gameType, classifications, category }: Listing, bundled?: string): string {
  const type = TYPES[gameType] ?? SLOTS;
  if (type === SLOTS && classifications.includes('BG')) return 'draw/bingo';
  const names = Object.values(name).join('\n').toLowerCase();
  const named = type.hints.find(([words]) => words.test(names))?.[1];
  if (named) return named === 'baccarat' && gameType === 'LIVE' ? 'live-baccarat' : named;
  // The classic reels have no free spins to buy.
  const sellsFeature = classifications.includes('FeatureBuy');
  if (type === SLOTS && classifications.includes('CLASSIC') && !sellsFeature) return 'reels';
  if (bundled === 'reels' && sellsFeature && type === SLOTS) return type.usual;
  if (bundled && type.suits.includes(gameOf(bundled))) return bundled;
  if (gameType === 'SPORTS' && category) return category === 'ESPORTS' ? 'fixtures/esports' : 'match/race';
  return type.usual;
}

/** No variant has both, and a title that has both tags sells its feature. */
function withTags(game: string, classifications: string[]): string {
  const extra = classifications.includes('FeatureBuy') ? 'feature' : classifications.includes('JP') && 'jackpot';
  if (!extra || !SLOTS.suits.includes(gameOf(game))) return game;
  return game === 'reels' ? `reels/${extra}` : `${game}-${extra}`;
}

export const withoutTags = (rulesId: string) => rulesId.replace(/[-/](feature|jackpot)$/, '');

/** The rules of the operator's choice, or else of the game that the listing implies. */
export function chooseRules(listing: Listing, bundledRulesId?: string): string {
  const game = listing.studioGame ?? impliedGame(listing, bundledRulesId && withoutTags(bundledRulesId));
  return withTags(game, listing.classifications);
}
