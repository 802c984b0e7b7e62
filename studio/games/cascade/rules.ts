import { sum } from '#studio/shared/picks.ts';
import { slotRules } from '#studio/shared/slots/slot-rules.ts';
import type { Slot } from '#studio/shared/slots/slot.ts';
import { countScatters } from '#studio/shared/slots/strips.ts';
import { type CascadeVariant, playCascades, ROWS, WAYS } from './cascades.ts';
import { VARIANTS } from './variants.ts';

export type CascadeSlot = Slot & CascadeVariant;

const slotOf = (variant: CascadeVariant): CascadeSlot => ({
  ...variant,
  rows: ROWS,
  lines: WAYS,
  score(stops, isFree) {
    const { cascades, last } = playCascades(variant, stops, isFree);
    return { win: sum(cascades.flatMap(({ wins }) => wins.map(({ win }) => win))), scatters: countScatters(last) };
  },
});

export const rules = slotRules('cascade', VARIANTS.map(slotOf));
