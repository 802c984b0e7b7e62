import { t } from '@lingui/core/macro';
import { formatShortCoins } from '#contract/core/coins.ts';
import type { Slot } from '../../shared/slots/slot.ts';
import { SCATTER } from '../../shared/slots/strips.ts';
import { element, onPress, setAvailable } from '../dom.ts';
import { sound } from '../sound/sound.ts';
import type { Frame } from '../stage.ts';
import { createTile } from './tile.ts';

/** It only chooses the bet. The main button then names the price and buys, so a purchase always takes two taps. */
export function createFeatureSwitch(frame: Frame, slot: Slot) {
  const [count] = slot.freeSpins;
  const price = element('b');
  const node = element(
    'button',
    { type: 'button', className: 'button slot-buy' },
    createTile(frame.theme, SCATTER),
    t`Buy ${count} free spins`,
    price,
  );
  let isOn = false;

  function set(on: boolean) {
    isOn = on;
    node.setAttribute('aria-pressed', String(on));
  }
  function refresh() {
    price.textContent = formatShortCoins(frame.stake() * slot.featurePrice);
    setAvailable(node, !frame.openRound());
  }
  onPress(node, () => {
    sound.play('tap');
    set(!isOn);
    frame.update();
  });
  set(false);

  return { node, refresh, isOn: () => isOn, turnOff: () => set(false) };
}
