import { element } from '../dom.ts';
import type { Theme } from '../theme.ts';

export function symbolImage(theme: Theme, rank: number, { decorative = false } = {}): HTMLImageElement {
  const { name, url } = theme.symbol(rank);
  return element('img', { src: url, alt: decorative ? '' : name, draggable: false });
}
