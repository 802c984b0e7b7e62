import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { times } from '#studio/shared/picks.ts';
import { box, element, icon, onPress } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import { DIGITS, numberBet, type PrizeMode } from '../prizes.ts';
import { QUICK_BETS } from '../rules.ts';
import { ticketKind } from './texts.ts';

const INITIAL_LENGTH = 2;

function select(name: string, label: string, options: string[]): HTMLSelectElement {
  const node = element('select', { name }, ...options.map((option) => element('option', {}, option)));
  node.setAttribute('aria-label', label);
  return node;
}

/** It uses native lists, since an on-screen keyboard would cover the countdown. */
export function createNumberPicker(mode: PrizeMode, hasQuickBets: boolean, onChange: () => void) {
  const quickBets = hasQuickBets ? QUICK_BETS : [];
  const kinds = [...times(DIGITS, (index) => ticketKind(index + 1)), ...quickBets.map(({ name }) => i18n._(name))];
  const kind = select('kind', t`Kind of ticket`, kinds);
  const places = [t`Hundreds digit`, t`Tens digit`, t`Last digit`];
  const digits = places.map((label, place) => select(`digit${place}`, label, times(10, String)));
  const shuffle = element('button', { type: 'button', className: 'icon-button' }, icon('shuffle'));
  const node = box('number-picker', kind, ...digits, shuffle);
  const quickBet = () => quickBets[kind.selectedIndex - DIGITS]?.bet;
  const firstPlace = () => (quickBet() ? DIGITS : DIGITS - 1 - kind.selectedIndex);

  function showPlaces(): void {
    for (const [place, digit] of digits.entries()) digit.hidden = place < firstPlace();
    shuffle.hidden = quickBet() !== undefined;
  }

  // The number is only a suggestion, so `Math.random` is good enough.
  function suggest(): void {
    for (const digit of digits) digit.selectedIndex = Math.floor(Math.random() * 10);
  }

  kind.selectedIndex = hasQuickBets ? DIGITS : INITIAL_LENGTH - 1;
  shuffle.setAttribute('aria-label', t`Pick a random number`);
  suggest();
  showPlaces();
  node.addEventListener('change', () => {
    sound.play('tick');
    showPlaces();
    onChange();
  });
  onPress(shuffle, () => {
    sound.play('ball');
    suggest();
    onChange();
  });

  const number = () =>
    digits
      .slice(firstPlace())
      .map(({ value }) => value)
      .join('');
  return { node, bet: () => quickBet() ?? numberBet(mode, number()) };
}
