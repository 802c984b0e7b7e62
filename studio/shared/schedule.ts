/** Sales of lottery tickets and bingo cards close this long before the draw. */
export const BETS_CLOSE_MS = 5000;

const DAY_MS = 24 * 60 * 60_000;
const THAI_OFFSET_MS = 7 * 60 * 60_000;

/** Draw number `index` is made `index × everyMs` after the epoch. */
export const drawTime = (index: number, everyMs: number) => new Date(index * everyMs);

export const nextDrawIndex = (now: Date, everyMs: number) => Math.floor(now.getTime() / everyMs) + 1;

/** Writes a draw's public number, such as `20260131-0042`: the date in Thailand, then its position in that day. */
export function numeroOf(index: number, everyMs: number): string {
  const local = index * everyMs + THAI_OFFSET_MS;
  const day = new Date(local).toISOString().slice(0, 10).replaceAll('-', '');
  return `${day}-${String(Math.floor((local % DAY_MS) / everyMs) + 1).padStart(4, '0')}`;
}
