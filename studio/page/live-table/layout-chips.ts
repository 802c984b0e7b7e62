import { t } from '@lingui/core/macro';
import type { Chips } from '#studio/shared/live-table.ts';
import { chip } from './chip.ts';

/** The chips that have been paid for, and those that the player can still take back. */
export interface LayoutChips {
  placed: Chips;
  unconfirmed: Chips;
}

/** Adds what lies on a spot to its name, for a screen reader. */
export function spotLabel(name: string, id: string, chips: LayoutChips): string {
  const [placed, unconfirmed] = [chips.placed.get(id), chips.unconfirmed.get(id)];
  return [name, placed && t`${placed} placed`, unconfirmed && t`${unconfirmed} not confirmed`]
    .filter(Boolean)
    .join(', ');
}

/** Shows a spot's pile in `holder`. An unchanged pile is left alone, so that it does not drop again. */
export function showPile(holder: HTMLElement, id: string, { placed, unconfirmed }: LayoutChips): void {
  const coins = (placed.get(id) ?? 0) + (unconfirmed.get(id) ?? 0);
  holder.classList.toggle('unconfirmed', unconfirmed.has(id));
  if (holder.dataset.coins === String(coins)) return;
  holder.dataset.coins = String(coins);
  holder.replaceChildren(...(coins > 0 ? [chip(coins)] : []));
}
