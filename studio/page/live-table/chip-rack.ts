import { t } from '@lingui/core/macro';
import { box, element, icon, onPress, setAvailable } from '../dom.ts';
import { sound } from '../sound/sound.ts';
import { chip, CHIP_VALUES } from './chip.ts';

const FIRST_VALUE = 5;

function tool(name: string, label: string, action: () => void): HTMLElement {
  const button = element('button', { type: 'button', className: 'icon-button', title: label }, icon(name));
  button.setAttribute('aria-label', label);
  onPress(button, action);
  return button;
}

/** The chips to choose from, between the buttons that take chips back. */
export function createChipRack(actions: { undo: () => void; clear: () => void }) {
  let value = FIRST_VALUE;
  const choices = CHIP_VALUES.map((coins) => {
    const input = element('input', { type: 'radio', name: 'chip', checked: coins === value });
    input.setAttribute('aria-label', t`Chip of ${coins}`);
    input.addEventListener('change', () => {
      value = coins;
      sound.play('tap');
    });
    return element('label', {}, input, chip(coins));
  });
  const undo = tool('undo', t`Undo the last chip`, actions.undo);
  const clear = tool('clear', t`Clear the chips`, actions.clear);

  return {
    node: box('chip-rack', undo, ...choices, clear),
    value: () => value,
    allowTakingBack(allowed: boolean): void {
      for (const button of [undo, clear]) setAvailable(button, allowed);
    },
  };
}
