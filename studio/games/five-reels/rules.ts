import { sum } from '#studio/shared/picks.ts';
import { slotRules } from '#studio/shared/slots/slot-rules.ts';
import type { Slot } from '#studio/shared/slots/slot.ts';
import { countScatters } from '#studio/shared/slots/strips.ts';
import { LINES, type LineVariant, playLines, ROWS } from './lines.ts';
import { VARIANTS } from './variants.ts';

export type LineSlot = Slot & LineVariant;

const slotOf = (variant: LineVariant): LineSlot => ({
  ...variant,
  rows: ROWS,
  lines: LINES.length,
  score(stops, isFree) {
    const { landed, wins } = playLines(variant, stops, isFree);
    return { win: sum(wins.map(({ win }) => win)), scatters: countScatters(landed) };
  },
});

export const rules = slotRules('five-reels', VARIANTS.map(slotOf));
