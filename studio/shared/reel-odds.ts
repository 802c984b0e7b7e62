import { linePay, PAY_TABLE, STRIPS, type Rank } from './reels.ts';

interface LineChance {
  line: Rank[];
  chance: number;
}

function everyLine(): LineChance[] {
  let lines: LineChance[] = [{ line: [], chance: 1 }];
  for (const strip of STRIPS) {
    const shares = PAY_TABLE.map((_, rank) => strip.filter((symbol) => symbol === rank).length / strip.length);
    lines = lines.flatMap(({ line, chance }) =>
      shares.map((share, rank) => ({ line: [...line, rank], chance: chance * share })),
    );
  }
  return lines;
}

/** The exact odds that follow from the strips and the pay table, as fractions of 1. */
export function reelOdds() {
  const odds = { returnToPlayer: 0, anyReturn: 0, aboveStake: 0 };
  for (const { line, chance } of everyLine()) {
    const multiplier = linePay(line)?.multiplier ?? 0;
    odds.returnToPlayer += chance * multiplier;
    if (multiplier > 0) odds.anyReturn += chance;
    if (multiplier > 1) odds.aboveStake += chance;
  }
  return odds;
}
