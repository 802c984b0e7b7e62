import { t } from '@lingui/core/macro';
import { element } from '#studio/page/dom.ts';

/** Lets the player stop the sea. It starts stopped under reduced motion, and follows that setting when it changes. */
export function createPauseButton(setStill: (isStill: boolean) => void): HTMLButtonElement {
  const button = element('button', { type: 'button', className: 'fish-pause' });
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  function set(isStill: boolean): void {
    button.setAttribute('aria-pressed', String(isStill));
    setStill(isStill);
  }
  button.setAttribute('aria-label', t`Keep the fish still`);
  button.addEventListener('click', () => set(button.getAttribute('aria-pressed') !== 'true'));
  reducedMotion.addEventListener('change', () => set(reducedMotion.matches));
  set(reducedMotion.matches);
  return button;
}
