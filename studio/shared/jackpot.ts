import { itemAt, type Picks } from './picks.ts';

export const JACKPOT_PERCENT = 1;
/** What makes a title a jackpot game: it puts in, and so wins, three times as much. */
export const JACKPOT_GAME_PERCENT = 3;

/** The range of a round's last pick. It divides 2^32, so the chance is exact. */
export const JACKPOT_RANGE = 2 ** 20;

/** In minor units. Stakes are whole coins, so nothing is rounded. */
export const jackpotShare = (cost: number, percent: number) => (cost * percent) / 100;

/** Each minor unit put in is one winning value, so in the long run a player wins back just what they put in. */
export const winsJackpot = (share: number, picks: Picks) => share > 0 && itemAt(picks, picks.length - 1).value < share;
