import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { formatShortCoins } from '#contract/core/coins.ts';
import { cardNames, cardTable, outlastDoubleTap } from '#studio/page/card-table/card-table.ts';
import { box, element, onPress, setAvailable } from '#studio/page/dom.ts';
import type { CreateStage, Outcome } from '#studio/page/stage.ts';
import { replayRound } from '#studio/shared/solo-round.ts';
import { handName, handOf } from '../hands.ts';
import { BET, pokDeng, STAKES_PUT_UP, stakesWon, type PokDengRound } from '../rules.ts';
import { createSeat } from './seat.ts';
import { dengTable, pokDengTexts } from './texts.ts';
import './pok-deng.css';

const Deal = v.object({ player: v.array(v.number()) });

function verdict(won: number, stake: number): string {
  const amount = formatShortCoins(Math.round(Math.abs(won) * stake));
  if (won === 0) return t`Equal hands. Your stakes are returned.`;
  return won > 0 ? t`You win ${amount}, and your stakes are returned.` : t`You lose ${amount}. The rest is returned.`;
}

export const createStage: CreateStage = (frame) => {
  const [dealer, player] = [createSeat(t`Virtual dealer`), createSeat(t`You`)];
  const third = element('button', { type: 'button', className: 'button pok-third' }, t`Take a third card`);

  function decide(action: 'draw' | 'stand'): void {
    setAvailable(third, false);
    void frame.act(action);
  }
  onPress(third, () => decide('draw'));

  function clear(): void {
    setAvailable(third, false);
    player.dealFaceDown(0);
    dealer.dealFaceDown(100);
  }
  clear();

  async function offerThirdCard(cards: number[]): Promise<undefined> {
    await Promise.all([player.turnUp(cards), outlastDoubleTap()]);
    setAvailable(third, true);
    const question = t`${{ hand: handName(i18n, handOf(cards)) }}. Stand, or take a third card?`;
    frame.say(question);
    frame.announce(cardNames(cards), question);
  }

  async function showDown(round: PokDengRound, stake: number): Promise<Outcome> {
    await player.turnUp(round.player);
    await dealer.turnUp(round.dealer);
    const won = stakesWon(handOf(round.player), handOf(round.dealer));
    if (won !== 0) (won > 0 ? player : dealer).markAhead();
    const hands = pokDeng.settle(round).describe(i18n, frame.theme.title);
    return {
      caption: verdict(won, stake),
      description: `${t`You`}: ${cardNames(round.player)}. ${t`Virtual dealer`}: ${cardNames(round.dealer)}. ${hands}`,
      celebrate: player.celebrate,
    };
  }

  return {
    rules: pokDeng,
    texts: pokDengTexts(),
    payTable: () => [dengTable()],
    layout: 'full',
    scene: cardTable(frame, [26, 20.2], dealer.node, player.node),
    choices: box('pok-choice', third),
    button: (cost) =>
      frame.openRound()
        ? { label: t`Stand`, press: () => decide('stand') }
        : { label: t`Deal, putting up ${{ cost: formatShortCoins(cost) }}`, icon: 'cards' },
    currentBet: () => ({ bet: BET }),

    begin() {
      clear();
      frame.say(t`Dealing…`);
    },

    show(round, { resumed }) {
      if (resumed) clear();
      if (round.open) return offerThirdCard(v.parse(Deal, round.open.view).player);
      return showDown(replayRound(pokDeng, round), round.stake / STAKES_PUT_UP);
    },
  };
};
