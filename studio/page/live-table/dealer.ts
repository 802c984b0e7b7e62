import { t } from '@lingui/core/macro';
import { box, element, setText } from '../dom.ts';
import type { Frame } from '../stage.ts';

/** Shows who runs the table, what it is doing, and the seconds that are left for bets. */
export function createDealer(frame: Frame) {
  const status = element('b');
  const portrait = element('img', { src: frame.assetUrl('symbols/robot.webp'), alt: '' });
  const seconds = element('span');
  const countdown = box('table-countdown', seconds);
  countdown.setAttribute('role', 'timer');
  countdown.setAttribute('aria-label', t`Seconds left to bet`);

  return {
    node: box('table-dealer', portrait, box('table-status', element('span', {}, t`Virtual dealer`), status), countdown),
    show(text: string, left?: { ms: number; ofMs: number }): void {
      setText(status, text);
      countdown.classList.toggle('stopped', !left);
      const shown = left ? String(Math.ceil(left.ms / 1000)) : '–';
      if (seconds.textContent === shown) return;
      seconds.textContent = shown;
      countdown.style.setProperty('--left', `${left ? (100 * left.ms) / left.ofMs : 0}%`);
    },
  };
}
