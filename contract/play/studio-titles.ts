/** The games that an operator may give a title of the bundled studio. Its tags add the jackpot or the feature buy. */
export const STUDIO_GAMES = [
  'reels',
  'five-reels/low',
  'five-reels/medium',
  'five-reels/high',
  'cascade/low',
  'cascade/medium',
  'cascade/high',
  'fish',
  'poker',
  'pok-deng',
  'baccarat',
  'hi-lo',
  'red-or-black/cards',
  'red-or-black/wheel',
  'live-baccarat',
  'live-roulette',
  'fixtures/football',
  'fixtures/basketball',
  'fixtures/volleyball',
  'fixtures/tennis',
  'fixtures/badminton',
  'fixtures/table-tennis',
  'fixtures/pool',
  'fixtures/darts',
  'fixtures/bowling',
  'fixtures/boxing',
  'fixtures/racing',
  'fixtures/esports',
  'match/goals',
  'match/series',
  'match/judges',
  'match/race',
  'draw/lottery',
  'draw/quick',
  'draw/bingo',
] as const;
export type StudioGame = (typeof STUDIO_GAMES)[number];

/** A theme is a set of colours, a backdrop and six symbols. */
export const STUDIO_THEMES = [
  'lanterns',
  'phoenix',
  'tiger',
  'elephant',
  'fruit',
  'sweets',
  'ice',
  'space',
  'shark',
  'goldfish',
  'red-table',
  'green-table',
  'stadium',
  'arcade',
  'lottery-balls',
] as const;
export type StudioTheme = (typeof STUDIO_THEMES)[number];

/** What the site's catalogue says about a title. */
export interface Listing {
  /** By language code. */
  name: Record<string, string>;
  gameType: string;
  classifications: string[];
  /** The vendor's, which sets esports and roosters apart from other sports. */
  category: string | null;
  /** In minor units. */
  minBet: number;
  studioGame: StudioGame | null;
  studioTheme: StudioTheme | null;
}
