import { games, type Game } from './game.ts';

/** A tile that has a cover like a game's, but opens no game. */
export interface Tile extends Game {
  leadsTo?: 'VASSALAGE' | 'WINNERS';
  disabled?: boolean;
}

const tiles = (fields: Partial<Tile>, ...rows: Parameters<typeof games>): Tile[] =>
  games(...rows).map((game) => ({ ...game, ...fields }));

// prettier-ignore
export const TILES = [
  ...tiles({ leadsTo: 'VASSALAGE' }, 'PG', 'RNG', 9901, [
    ['Paper Moon Collection', 'รวมเกม Paper Moon', 'reels', 'night', 'moonrise', 'royal', 'moon', 'star', 'lantern', 'fan'],
  ]),
  ...tiles({ leadsTo: 'WINNERS' }, 'LANTERN', 'RNG', 9902, [
    ['Winner Board', 'อันดับผู้ชนะ', 'reels', 'plum', 'rays', 'royal', 'trophy', 'star', 'medal', 'coin'],
  ]),
  ...tiles({ disabled: true }, 'SILK_ROOM', 'LIVE', 9903, [
    ['Twilight Baccarat', 'บาคาร่ายามพลบ', 'live-baccarat', 'night', 'salon', 'table', 'queen-eight', 'star', 'blue-chip', 'red-chip'],
  ]),
];
