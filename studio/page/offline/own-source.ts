import type { GamePage } from '#contract/play/game-copy.ts';

/** The page as it arrived. This module runs first, before anything has changed the document. */
export const ownSource: GamePage = {
  script: document.currentScript?.textContent ?? '',
  // The app has the same fonts, and supplies them itself.
  style: (document.getElementById('page-style')?.textContent ?? '').replace(/@font-face\{[^}]*\}/g, ''),
  markup: Array.from(document.body.children, (child) => (child === document.currentScript ? '' : child.outerHTML)).join(
    '',
  ),
};
