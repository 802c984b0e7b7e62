import type { Lettering } from '../paint/lettering.ts';
import type { Palette } from '../paint/palettes.ts';
import type { Scene } from '../paint/scenes.ts';
import type { Classification } from './classifications.ts';
import type { Localised } from './localised.ts';
import type { StudioCode } from './studios.ts';
import type { SymbolId } from './symbols.ts';

type GameType = 'RNG' | 'FISH' | 'LIVE' | 'PVP' | 'SPORTS' | 'LOTT' | 'ELOTT';

/** What the sandbox studio runs when the game is opened. */
export type Plays =
  | 'reels'
  | 'five-reels'
  | 'cascade'
  | 'fish'
  | 'poker'
  | 'pok-deng'
  | 'baccarat'
  | 'hi-lo'
  | 'red-or-black'
  | 'live-baccarat'
  | 'live-roulette'
  | 'fixtures'
  | 'match'
  | 'draw';

export interface Game {
  nodeId: string;
  gameId: string;
  name: Localised;
  gameType: GameType;
  studio: StudioCode;
  classifications: Classification[];
  plays: Plays;
  palette: Palette;
  scene: Scene;
  lettering: Lettering;
  hero: SymbolId;
  props: { far: SymbolId; left: SymbolId; right: SymbolId };
}

/** A prop that is left out repeats the one before it. */
type Look = [Palette, Scene, Lettering, hero: SymbolId, far?: SymbolId, left?: SymbolId, right?: SymbolId];
type Row<Kind> = [en: string, th: string, kind: Kind, ...look: Look];

/** A title that has been renamed keeps its first id, which links and stored rounds use. */
const FIRST_IDS: Record<string, string> = {
  'Midnight Roulette': 'midnight-wheel',
  'Sapphire Roulette': 'sapphire-wheel',
  'Sunset Roulette': 'sunset-wheel',
};

function fromRow(row: Row<unknown>, nodeId: number) {
  const [en, th, , palette, scene, lettering, hero, far = hero, left = far, right = left] = row;
  const gameId = FIRST_IDS[en] ?? en.toLowerCase().replaceAll(/[^a-z0-9]+/g, '-');
  const props = { far, left, right };
  return { nodeId: String(nodeId), gameId, name: { th, en }, palette, scene, lettering, hero, props };
}

/** Node ids count up from `firstNodeId`, so adding a row at the end renumbers no other game. */
export function games(studio: StudioCode, gameType: GameType, firstNodeId: number, rows: Row<Plays>[]): Game[] {
  return rows.map((row, index) => ({
    ...fromRow(row, firstNodeId + index),
    gameType,
    studio,
    classifications: [],
    plays: row[2],
  }));
}

/** Ember Phoenix stays a jackpot title on three reels. Fruit and sweets cascade, and so does every fourth other slot. */
function slotOf(studio: StudioCode, nodeId: number, [name, , classification]: Row<Classification>): Plays {
  if (classification === 'BG') return 'draw';
  if (classification === 'CLASSIC' || name === 'Ember Phoenix') return 'reels';
  return studio === 'JDB' || nodeId % 4 === 3 ? 'cascade' : 'five-reels';
}

/** Like `games`, but each row names a classification, which decides the game's rules. */
export function slots(studio: StudioCode, firstNodeId: number, rows: Row<Classification>[]): Game[] {
  return rows.map((row, index) => ({
    ...fromRow(row, firstNodeId + index),
    gameType: 'RNG',
    studio,
    classifications: [row[2]],
    plays: slotOf(studio, firstNodeId + index, row),
  }));
}
