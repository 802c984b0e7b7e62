import { PAY_TABLE, type Rank } from '../../shared/reels.ts';
import { byId, element } from '../dom.ts';
import type { Theme } from '../theme.ts';
import { symbolImage } from './symbol-image.ts';

const list = byId('pay-chips');

export function showPayChips(theme: Theme): void {
  list.replaceChildren(...PAY_TABLE.map(({ three }, rank) => element('li', {}, symbolImage(theme, rank), `×${three}`)));
}

export function lightPayChip(lit: Rank | undefined): void {
  for (const [rank, chip] of [...list.children].entries()) chip.classList.toggle('lit', rank === lit);
}
