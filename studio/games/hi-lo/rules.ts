import { sum, times, type Picker } from '#studio/shared/picks.ts';
import { pickASide, sharesAmong, type Side } from '#studio/shared/pick-a-side.ts';

const SIDES: Side[] = [
  { bet: 'low', pays: 1.9, name: (i18n) => i18n._('Low 3–10') },
  { bet: 'eleven', pays: 7.6, name: (i18n) => i18n._('Hi-lo 11') },
  { bet: 'high', pays: 2.55, name: (i18n) => i18n._('High 12–18') },
];
const FACES = times(6, (index) => index + 1);

export const rollDice = (pick: Picker) => times(3, () => pick(FACES.length) + 1);

function winner(dice: number[]): string {
  if (sum(dice) === 11) return 'eleven';
  return sum(dice) < 11 ? 'low' : 'high';
}

export const hiLo = pickASide({
  sides: SIDES,
  deal: rollDice,
  winner,
  chances: () =>
    sharesAmong(
      SIDES,
      FACES.flatMap((a) => FACES.flatMap((b) => FACES.map((c) => winner([a, b, c])))),
    ),
  describe: (i18n, dice) => i18n._('Dice {roll}', { roll: `${dice.join(' + ')} = ${sum(dice)}` }),
});

export const rules = { 'hi-lo': hiLo };
