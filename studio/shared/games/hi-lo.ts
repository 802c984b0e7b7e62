import { sum, times, type Picker } from '../picks.ts';
import { pickASide, sharesAmong, side } from './pick-a-side.ts';

const SIDES = [
  side('low', 1.9, 'Low 3–10', 'ต่ำ 3–10'),
  side('eleven', 7.6, 'Hi-lo 11', 'ไฮโล 11'),
  side('high', 2.55, 'High 12–18', 'สูง 12–18'),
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
  describe(dice) {
    const roll = `${dice.join(' + ')} = ${sum(dice)}`;
    return { en: `Dice ${roll}`, th: `ลูกเต๋า ${roll}` };
  },
});
