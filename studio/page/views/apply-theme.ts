import type { Brand } from '../../shared/protocol.ts';
import { byId, element } from '../dom.ts';
import type { Studio } from '../studio.ts';
import type { Theme } from '../theme.ts';
import { symbolImage } from './symbol-image.ts';

/** Turns `#3b35b8` into `59 53 184`, so that the style sheet can add an alpha without `color-mix`. */
const channels = (hex: string) => [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16)).join(' ');

export function applyTheme(theme: Theme): void {
  document.title = theme.name;
  for (const [index, tone] of ['light', 'mid', 'dark'].entries()) {
    const colour = theme.colours[index];
    if (colour) document.documentElement.style.setProperty(`--theme-${tone}`, channels(colour));
  }
  const wordmark = theme.wordmarkUrl && element('img', { src: theme.wordmarkUrl, alt: theme.name });
  byId('wordmark').replaceChildren(wordmark ?? theme.name);
  const flanks = [0, Math.min(1, theme.title.symbols.length - 1)];
  byId('title-bar').append(...flanks.map((rank) => symbolImage(theme, rank, { decorative: true })));
}

export function applyBrand({ name, logoUrl, colours }: Brand, studio: Studio): void {
  const { style } = document.documentElement;
  for (const [variable, value] of Object.entries(colours)) style.setProperty(variable, value);
  if (logoUrl) style.setProperty('--brand-logo', `url("${logoUrl}")`);
  style.setProperty('--coin', `url("${studio.assetUrl('coin.webp')}")`);
  document.body.classList.toggle('own-logo', logoUrl !== null);
  byId('brand-name').textContent = name;
}
