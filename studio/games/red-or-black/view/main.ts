import { t } from '@lingui/core/macro';
import { createSideStage } from '#studio/page/sides/side-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { colourCards, wheel } from '../rules.ts';
import { createOneCardScene } from './one-card.ts';
import { createWheelScene } from './wheel.ts';
import './red-or-black.css';

const createWheelStage: CreateStage = (frame) =>
  createSideStage(frame, wheel, createWheelScene(frame.theme), {
    kind: t`wheel`,
    prompt: t`Where will the wheel stop?`,
    rules: [
      t`The wheel has 18 red pockets, 18 black ones and a green zero. On the zero, red and black both lose. There is no live dealer.`,
    ],
    picks: t`The pocket’s number is a pick of 37.`,
  });

const createCardStage: CreateStage = (frame) => {
  const cardOrder = t`Cards run from ace to king, in spades, hearts, diamonds and clubs.`;
  return createSideStage(frame, colourCards, createOneCardScene(), {
    kind: t`card`,
    prompt: t`Will the card be red or black?`,
    rules: [
      t`One card is turned from a fresh pack of 26 red cards, 26 black ones and 2 jokers. On a joker, red and black both lose. There is no live dealer.`,
    ],
    picks: t`The card is a pick of 54. ${cardOrder} The jokers come last.`,
  });
};

export const createStage: CreateStage = (frame) =>
  frame.theme.rulesId === 'red-or-black/wheel' ? createWheelStage(frame) : createCardStage(frame);
