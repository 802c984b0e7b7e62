import type { Translated } from '../../shared/titles.ts';
import { launch } from '../launch.ts';
import { en } from './en.ts';
import { th } from './th.ts';

export const text = { en, th }[launch.language];

export const local = (translated: Translated) => translated[launch.language];

function phrase(key = ''): string {
  const phrases: Record<string, unknown> = text;
  const found = phrases[key];
  if (typeof found !== 'string') throw new Error(`No phrase is named ${key}`);
  return found;
}

/** Fills in the markup: `data-text` names an element's content, and `data-label` its accessible name. */
export function translatePage(): void {
  document.documentElement.lang = launch.language;
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
    node.textContent = phrase(node.dataset.text);
  }
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]')) {
    node.setAttribute('aria-label', phrase(node.dataset.label));
  }
}
