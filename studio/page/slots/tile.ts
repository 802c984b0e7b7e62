import { t } from '@lingui/core/macro';
import { FIRST_LETTER, SCATTER, type SlotSymbol, SYMBOL_CODES, WILD } from '../../shared/slots/strips.ts';
import { box, element } from '../dom.ts';
import type { Theme } from '../theme.ts';
import { symbolImage } from '../views/symbol-image.ts';

export function tileName(theme: Theme, symbol: SlotSymbol): string {
  if (symbol === WILD) return t`Wild`;
  if (symbol === SCATTER) return t`Scatter`;
  return symbol < FIRST_LETTER ? theme.symbol(symbol).name : SYMBOL_CODES.charAt(symbol);
}

const ribbon = (text: string) => element('b', { className: 'slot-ribbon' }, text);

function face(theme: Theme, symbol: SlotSymbol): HTMLElement {
  if (symbol === SCATTER) return box('slot-face slot-scatter', box('slot-star'), ribbon(t`Free`));
  if (symbol >= FIRST_LETTER) {
    const letter = SYMBOL_CODES.charAt(symbol);
    const node = box('slot-face slot-letter', element('b', {}, letter));
    node.dataset.letter = letter;
    // Page translation would turn the letter into a word.
    node.translate = false;
    return node;
  }
  const picture = symbolImage(theme, symbol, { decorative: true });
  return symbol === WILD
    ? box('slot-face slot-wild', picture, ribbon(t`Wild`))
    : box('slot-face slot-picture', picture);
}

/** One cell of the grid. The title's main picture is its wild. */
export function createTile(theme: Theme, symbol: SlotSymbol): HTMLElement {
  const tile = box('slot-tile', face(theme, symbol));
  tile.setAttribute('aria-hidden', 'true');
  return tile;
}
