// One line for each game. The name of a game's folder is the first part of its rules' ids.
export { rules as baccarat } from './baccarat/rules.ts';
export { rules as bingo } from './bingo/rules.ts';
export { rules as cascade } from './cascade/rules.ts';
export { rules as fish } from './fish/rules.ts';
export { rules as fiveReels } from './five-reels/rules.ts';
export { rules as fixtures } from './fixtures/rules.ts';
export { rules as hiLo } from './hi-lo/rules.ts';
export { rules as liveBaccarat } from './live-baccarat/rules.ts';
export { rules as liveRoulette } from './live-roulette/rules.ts';
export { rules as lottery } from './lottery/rules.ts';
export { rules as match } from './match/rules.ts';
export { rules as pokDeng } from './pok-deng/rules.ts';
export { rules as poker } from './poker/rules.ts';
export { rules as redOrBlack } from './red-or-black/rules.ts';
export { rules as reels } from './reels/rules.ts';
