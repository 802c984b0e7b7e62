import type { I18n } from '@lingui/core';
import { JACKPOT_PERCENT } from '#studio/shared/jackpot.ts';
import { times } from '#studio/shared/picks.ts';
import { oddsOf, TABLE_PACE_MS, type SoloRules } from '#studio/shared/rules.ts';
import { BET, catchesBelow, catchesOf, multiplierOf, MULTIPLES, RANGE, SHOTS, type Volley } from './volley.ts';

const [SMALLEST] = MULTIPLES;

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** The outcomes of a volley whose shots all meet the same kind of fish. */
function outcomesAt(multiple: number) {
  const chance = catchesBelow(multiple) / RANGE;
  return times(SHOTS + 1, (caught) => ({
    chance: choose(SHOTS, caught) * chance ** caught * (1 - chance) ** (SHOTS - caught),
    multiplier: (caught * multiple) / SHOTS,
  }));
}

function describe(i18n: I18n, volley: Volley): string {
  const list = (multiples: number[]) => multiples.map((multiple) => `×${multiple}`).join(' ');
  const met = list(volley.map((shot) => shot.multiple));
  const caught = list(catchesOf(volley));
  return caught
    ? i18n._('Shots at {met}. Caught {caught}.', { met, caught })
    : i18n._('Shots at {met}. Nothing was caught.', { met });
}

/** An action is the multiple of the fish that a shot met. The rules know nothing of places or times. */
export const fish: SoloRules<Volley> = {
  kind: 'solo',
  paceMs: TABLE_PACE_MS,
  jackpotPercent: JACKPOT_PERCENT,
  priceOf: (bet) => (bet === BET ? 1 : undefined),
  odds: () => [oddsOf(BET, outcomesAt(SMALLEST))],
  start: () => [],
  steps: {
    isOver: (volley) => volley.length === SHOTS,
    act(volley, action, pick) {
      const multiple = MULTIPLES.find((each) => String(each) === action);
      if (!multiple) return undefined;
      return [...volley, { multiple, isCaught: pick(RANGE) < catchesBelow(multiple) }];
    },
    view: (volley) => volley,
    abandon: () => String(SMALLEST),
  },
  settle: (volley) => ({ multiplier: multiplierOf(volley), describe: (i18n) => describe(i18n, volley) }),
};

export const rules = { fish };
