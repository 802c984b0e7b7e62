import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { groupPrizes } from '#contract/rewards/prize-groups.ts';
import { MAX_PRIZES } from '#contract/rewards/raffle-limits.ts';
import { refuseCell, type CellType } from './cell-type.ts';
import { coins } from './number-cells.ts';

/** A raffle's prizes in coins, separated by bars or line breaks. `500 x 10` stands for ten prizes of 500. */
export const prizes: CellType = {
  read(cell, context) {
    const all: number[] = [];
    for (const part of cell.split(/\s*[|;\n]\s*/).filter(Boolean)) {
      const [, each = part, times = '1'] = /^(.+?)\s*[x×*]\s*(\d+)$/i.exec(part) ?? [];
      const [amount, count] = [Number(coins.read(each, context)), Number(times)];
      if (amount === 0 || count === 0) refuseCell((i18n) => i18n._('expected prizes above 0, such as 5000|500 x 10'));
      if (all.length + count > MAX_PRIZES)
        refuseCell((i18n) => i18n._('expected at most {max} prizes', { max: MAX_PRIZES }));
      all.push(...Array.from({ length: count }, () => amount));
    }
    return all;
  },
  write: (amounts: number[]) =>
    groupPrizes(amounts).map(
      ({ amount, count }) => `${amount / MINOR_UNITS_PER_COIN}${count > 1 ? ` x ${count}` : ''}`,
    ),
};
