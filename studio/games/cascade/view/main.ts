import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { element } from '#studio/page/dom.ts';
import { payTable } from '#studio/page/slots/pay-table.ts';
import { createSlotStage } from '#studio/page/slots/slot-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { variantOf } from '#studio/shared/rules.ts';
import { multipliersOf } from '../cascades.ts';
import { rules as variants } from '../rules.ts';
import { createBoard } from './board.ts';
import './cascade.css';

export const createStage: CreateStage = (frame) => {
  const { theme } = frame;
  const rules = variantOf(variants, theme.rulesId);
  const { slot } = rules;
  const listOf = (isFree: boolean) =>
    multipliersOf(slot, isFree)
      .map((multiplier) => `×${multiplier}`)
      .join(', ');
  const [paid, free] = [listOf(false), listOf(true)];

  return createSlotStage(frame, {
    rules,
    board: createBoard(theme, slot),
    freeSpinNote: t`Multipliers: ${free}`,
    paragraphs: [
      t`A symbol pays when it shows anywhere on three or more reels in a row, starting from the left. Each choice of one such symbol from each of those reels is a way, and every way pays.`,
      t`The symbols that paid then vanish, and the next ones on each reel's strip fall in, until nothing pays. Scatters stay, and are counted at the end.`,
      t`A spin's wins are multiplied in turn by ${paid}, and the last multiplier then holds. In free spins the multipliers are ${free}.`,
    ],
    payTable: () => [
      element('p', {}, t`What one way returns, in coins, at your stake of ${{ stake: formatCoins(frame.stake()) }}:`),
      ...payTable(theme, slot, frame.stake(), 1),
    ],
  });
};
