import { byId, icon, onPress, setAvailable } from '../dom.ts';
import { sound } from '../sound/sound.ts';
import type { MainButton } from '../stage.ts';

const CONTROLS = 'a, button, dialog, input, select, summary, [role="button"]';

/** The button under the thumb. Space or Enter presses it from anywhere but another control. */
export function createMainButton(bet: () => Promise<void>) {
  const node = byId('play');
  let shown: MainButton | undefined;

  onPress(node, () => {
    sound.play('tap');
    return shown?.press ? shown.press() : bet();
  });
  document.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || (event.key !== 'Enter' && event.key !== ' ')) return;
    const isOnControl = event.target instanceof Element && event.target.closest(CONTROLS) !== null;
    // A held Enter presses a button again and again, which would place bets automatically.
    if (!isOnControl || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (!isOnControl && !event.repeat) node.click();
  });

  return {
    show(button: MainButton, isAvailable: boolean): void {
      if (button.label !== shown?.label || button.icon !== shown.icon) {
        node.replaceChildren(...(button.icon ? [icon(button.icon)] : []), button.label);
      }
      shown = button;
      setAvailable(node, isAvailable);
    },
  };
}
