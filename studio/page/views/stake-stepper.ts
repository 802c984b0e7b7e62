import { formatShortCoins } from '#contract/core/coins.ts';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { STAKES } from '../../shared/protocol.ts';
import { byId, onPress, setAvailable } from '../dom.ts';
import { sound } from '../sound/sound.ts';

const INITIAL_STAKE = 10 * MINOR_UNITS_PER_COIN;

export function createStakeStepper(onChange: () => void) {
  const steps = [
    { button: byId('stake-down'), by: -1 },
    { button: byId('stake-up'), by: 1 },
  ];
  let stake = INITIAL_STAKE;
  let stakes = STAKES;
  let locked = true;

  const neighbour = (by: number) => stakes[stakes.indexOf(stake) + by];

  function showButtons(): void {
    for (const { button, by } of steps) setAvailable(button, !locked && neighbour(by) !== undefined);
  }

  function choose(chosen: number): void {
    stake = chosen;
    byId('stake').textContent = formatShortCoins(stake);
    showButtons();
  }

  for (const { button, by } of steps) {
    onPress(button, () => {
      choose(neighbour(by) ?? stake);
      sound.play('tick');
      onChange();
    });
  }
  choose(stake);

  return {
    stake: () => stake,
    choose,
    offer(offered: number[]): void {
      stakes = offered;
      choose(offered.filter((each) => each <= INITIAL_STAKE).pop() ?? Math.min(...offered));
    },
    setLocked(value: boolean): void {
      locked = value;
      showButtons();
    },
  };
}
