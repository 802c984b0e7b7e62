import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { element } from '#studio/page/dom.ts';
import { payTable } from '#studio/page/slots/pay-table.ts';
import { createSlotStage } from '#studio/page/slots/slot-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { variantOf } from '#studio/shared/rules.ts';
import { LINE_STAKE } from '../lines.ts';
import { rules as variants } from '../rules.ts';
import { createBoard, freeSpinNote } from './board.ts';
import { lineChart } from './line-drawing.ts';
import './five-reels.css';

export const createStage: CreateStage = (frame) => {
  const { theme } = frame;
  const rules = variantOf(variants, theme.rulesId);
  const { slot } = rules;
  const multiplier = slot.freeMultiplier;

  return createSlotStage(frame, {
    rules,
    board: createBoard(theme, slot),
    freeSpinNote: freeSpinNote(slot),
    paragraphs: [
      t`Your stake covers all 25 lines. A line pays for the same symbol on three or more reels in a row, starting from the left. The lines that pay are added up.`,
      multiplier > 1
        ? t`In free spins a wild fills its whole reel, and every line pays ${multiplier} times as much.`
        : t`In free spins a wild fills its whole reel.`,
    ],
    payTable: () => [
      element('p', {}, t`What one line returns, in coins, at your stake of ${{ stake: formatCoins(frame.stake()) }}:`),
      ...payTable(theme, slot, frame.stake(), LINE_STAKE),
      lineChart(),
    ],
  });
};
