import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { cardNames, cardTable, outlastDoubleTap } from '#studio/page/card-table/card-table.ts';
import type { CreateStage, MainButton, Outcome } from '#studio/page/stage.ts';
import { table } from '#studio/page/views/table.ts';
import { replayRound } from '#studio/shared/solo-round.ts';
import { handOf, HANDS, payingCards } from '../hands.ts';
import { BET, HAND_SIZE, holdAction, poker, type PokerRound } from '../rules.ts';
import { createPayBoard } from './pay-board.ts';
import { createPlaces } from './places.ts';
import { pokerTexts } from './texts.ts';
import './poker.css';

const Deal = v.object({ cards: v.array(v.number()) });

export const createStage: CreateStage = (frame) => {
  const pays = createPayBoard();
  const places = createPlaces(frame.update);

  function clear(): void {
    places.allowHolds(false);
    places.hold();
    places.mark('spare');
    places.mark('winning');
    places.turnDown();
    pays.mark(undefined);
  }
  clear();

  async function offerHolds(cards: number[]): Promise<undefined> {
    await Promise.all([places.turnUp(cards), outlastDoubleTap()]);
    pays.mark(handOf(cards));
    places.allowHolds(true);
    frame.say(t`Tap the cards to hold, then draw.`);
    frame.announce(cardNames(cards), t`Tap the cards to hold, then draw.`);
  }

  async function showDraw({ cards, held }: PokerRound): Promise<Outcome> {
    places.hold(held);
    await places.turnUp(cards);
    const [hand, paying] = [handOf(cards), payingCards(cards)];
    pays.mark(hand);
    places.hold();
    places.mark('spare', hand && paying.map((isPaying) => !isPaying));
    const pay = hand?.pays === 1 ? t`Stake returned` : `×${hand?.pays}`;
    return {
      caption: hand ? `${i18n._(hand.name)} · ${pay}` : i18n._('No paying hand'),
      description: cardNames(cards),
      celebrate: () => places.mark('winning', paying),
    };
  }

  function drawButton(): MainButton {
    const count = HAND_SIZE - places.held().filter(Boolean).length;
    return {
      label: count === 0 ? t`Keep all five` : t`Draw ${count}`,
      icon: 'cards',
      press() {
        places.allowHolds(false);
        void frame.act(holdAction(places.held()));
      },
    };
  }

  return {
    rules: poker,
    texts: pokerTexts(),
    payTable: () => [
      table(
        [t`Prizes`, t`Pays`],
        HANDS.map(({ name, pays: multiple }) => [i18n._(name), `×${multiple}`]),
      ),
    ],
    layout: 'full',
    scene: cardTable(frame, [28, 25.5], pays.node, places.node),
    button: () => (frame.openRound() ? drawButton() : { label: t`Deal`, icon: 'cards' }),
    currentBet: () => ({ bet: BET }),

    begin() {
      clear();
      frame.say(t`Dealing…`);
    },

    show(round, { resumed }) {
      if (resumed) clear();
      return round.open ? offerHolds(v.parse(Deal, round.open.view).cards) : showDraw(replayRound(poker, round));
    },
  };
};
