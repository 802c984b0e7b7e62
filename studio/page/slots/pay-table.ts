import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { HUNDREDTHS, type Slot } from '../../shared/slots/slot.ts';
import { PAYING_SYMBOLS, payOf, SCATTER, type SlotSymbol, SYMBOL_CODES, WILD } from '../../shared/slots/strips.ts';
import { box, definitions, element } from '../dom.ts';
import type { Theme } from '../theme.ts';
import { table } from '../views/table.ts';
import { createTile, tileName } from './tile.ts';

const COUNTS = [3, 4, 5];

const labelled = (theme: Theme, symbol: SlotSymbol, text = tileName(theme, symbol)) =>
  box('slot-key', createTile(theme, symbol), text);

/** The pays are shown in coins, at the chosen stake. A pay of 1 is worth `unit` hundredths of that stake. */
export function payTable(theme: Theme, slot: Slot, stake: number, unit: number): Node[] {
  const coins = (symbol: SlotSymbol, reels: number) =>
    formatCoins((payOf(slot.pays, symbol, reels) * unit * stake) / HUNDREDTHS);
  const [three, four, five] = slot.freeSpins;
  return [
    table(
      [t`Symbol`, ...COUNTS.map((reels) => t`${reels} reels`)],
      PAYING_SYMBOLS.map((symbol) => [[labelled(theme, symbol)], ...COUNTS.map((reels) => coins(symbol, reels))]),
    ),
    labelled(theme, WILD, t`The wild stands for every symbol but the scatter.`),
    labelled(theme, SCATTER, t`Three, four or five scatters anywhere give ${three}, ${four} or ${five} free spins.`),
  ];
}

export function stripList(theme: Theme, slot: Slot): Node[] {
  const key = [WILD, 1, 2, 3, 4, 5, SCATTER]
    .map((symbol) => `${SYMBOL_CODES.charAt(symbol)} = ${tileName(theme, symbol)}`)
    .join(', ');
  const strips = slot.strips.map(
    (strip, index) =>
      [t`Reel ${{ number: index + 1 }}`, strip.map((symbol) => SYMBOL_CODES.charAt(symbol)).join('')] as const,
  );
  const list = element('dl', { className: 'seeds' }, ...definitions(strips));
  return [element('details', {}, element('summary', {}, t`Reel strips`), element('p', {}, key), list)];
}
