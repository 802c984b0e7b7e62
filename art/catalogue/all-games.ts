import { CARD_GAMES } from './cards.ts';
import { FISH_GAMES } from './fish.ts';
import { interleave } from './interleave.ts';
import { LOTTERY_GAMES } from './lottery.ts';
import { KITE_AND_KEY_SLOTS } from './slots/kite-and-key.ts';
import { LANTERN_SLOTS } from './slots/lantern.ts';
import { MONSOON_LAB_SLOTS } from './slots/monsoon-lab.ts';
import { PAPER_MOON_SLOTS } from './slots/paper-moon.ts';
import { POMELO_POP_SLOTS } from './slots/pomelo-pop.ts';
import { TEAKWOOD_SLOTS } from './slots/teakwood.ts';
import { SPORTS_GAMES } from './sports.ts';
import { LIVE_TABLES, SOLO_TABLES } from './tables.ts';

export const ALL_GAMES = interleave([
  ...PAPER_MOON_SLOTS,
  ...TEAKWOOD_SLOTS,
  ...POMELO_POP_SLOTS,
  ...MONSOON_LAB_SLOTS,
  ...KITE_AND_KEY_SLOTS,
  ...LANTERN_SLOTS,
  ...FISH_GAMES,
  ...LIVE_TABLES,
  ...CARD_GAMES,
  ...SOLO_TABLES,
  ...SPORTS_GAMES,
  ...LOTTERY_GAMES,
]);
