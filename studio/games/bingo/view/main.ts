import { plural, t } from '@lingui/core/macro';
import { BALLS, bingo, BINGO_PAYS, CALLED, CELLS, columnOf, completeLines, FULL_HOUSE } from '../rules.ts';
import { replay, sum, times } from '#studio/shared/picks.ts';
import type { DrawView, PlayedRound } from '#studio/shared/protocol.ts';
import { labelAsImage, box, element } from '#studio/page/dom.ts';
import { createDrawClock } from '#studio/page/draws/draw-clock.ts';
import { followShownDraw } from '#studio/page/draws/shown-draw.ts';
import { drawCaption, drawnNumbers, withVerdict } from '#studio/page/draws/texts.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { animationDelay, prefersReducedMotion } from '#studio/page/timing.ts';
import { createPayChips } from '#studio/page/views/pay-chips.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';
import { table } from '#studio/page/views/table.ts';
import '#studio/page/draws/draws.css';

const BALL_MS = 450;

const lineCount = (count: number) => plural(count, { one: '# line', other: '# lines' });
const prizeName = (lines: number) => (lines === FULL_HOUSE ? t`Full card` : lineCount(lines));

const linesOn = (card: number[], called: number[]) => completeLines(card.map((number) => called.includes(number)));

function cardView(card: number[], called: number[]): HTMLElement {
  const lines = linesOn(card, called);
  const cells = card.map((number, cell) => {
    const node = box('square', String(number));
    node.classList.toggle('marked', called.includes(number));
    node.classList.toggle('in-line', lines.flat().includes(cell));
    return node;
  });
  const name = t`Your card: ${{ numbers: card.join(', ') }}`;
  const label = called.length > 0 ? `${name}. ${lineCount(lines.length)}` : name;
  return labelAsImage(box('bingo-card', ...cells), label);
}

function ballView(number: number | undefined, isLatest: boolean): HTMLElement {
  if (number === undefined) return box('ball unknown');
  const ball = box(isLatest ? 'ball fresh' : 'ball', String(number));
  ball.dataset.hue = String(columnOf(number));
  return ball;
}

export const createStage: CreateStage = (frame) => {
  const { theme } = frame;
  const clock = createDrawClock(bingo.everyMs, () => frame.openRules('draws'));
  const shownDraw = followShownDraw();
  let nextDraw: number | undefined;
  const caption = box('draw-caption');
  const calls = box('calls');
  const cards = box('bingo-cards');
  const prizes = [...BINGO_PAYS]
    .reverse()
    .map(({ lines, pays }) => [element('span', {}, prizeName(lines)), element('b', {}, `×${pays}`)]);
  const cardOf = (ticket: PlayedRound) => bingo.issue(replay(ticket.picks));

  function blankCard(): HTMLElement {
    const squares = times(CELLS, (cell) =>
      box('square', cell === 4 ? symbolImage(theme, 0, { decorative: true }) : ''),
    );
    return labelAsImage(box('bingo-card blank', ...squares), t`You have no card in this draw`);
  }

  function render(draw: DrawView | undefined, tickets: PlayedRound[], called: number[], isRevealing = false): void {
    caption.textContent = drawCaption(draw);
    calls.replaceChildren(
      ...times(CALLED, (index) => ballView(called[index], isRevealing && index === called.length - 1)),
    );
    labelAsImage(calls, called.length > 0 ? drawnNumbers(called.join(', ')) : t`Not drawn yet`);
    cards.dataset.count = String(tickets.length);
    cards.replaceChildren(
      ...(tickets.length > 0 ? tickets.map((ticket) => cardView(cardOf(ticket), called)) : [blankCard()]),
    );
  }

  return {
    rules: bingo,
    texts: {
      kind: t`bingo`,
      prompt: t`Buy a card, and fill a line when the balls are called`,
      rules: [
        t`A card has nine numbers, and ${{ called: CALLED }} of ${{ balls: BALLS }} balls are called. Cards are marked for you. Rows, columns and diagonals are lines, and a card is paid the best prize that it reaches.`,
      ],
      picks: t`Each ball is a pick among those left of 1 to ${{ balls: BALLS }}, in rising order. Your own seeds deal your card the same way, down each column: from 1 to 10, 11 to 20, and 21 to 30.`,
      rounds: t`Tickets`,
      betName: () => t`Card`,
    },
    payTable: () => [
      table(
        [t`Prizes`, t`Pays`],
        BINGO_PAYS.map(({ lines, pays }) => [prizeName(lines), `×${pays}`]),
      ),
    ],
    scene: box('draw', clock.node, box('draw-body', caption, calls, cards)),
    choices: createPayChips(prizes, t`Prizes`, 'stacked').node,
    button: () => ({ label: t`Buy a card`, icon: 'ticket' }),
    currentBet: () => ({ bet: 'card', draw: nextDraw }),
    begin: () => frame.say(t`Buying…`),
    bought: () => sound.play('card'),
    tick: (draws) => clock.show(draws),

    showDraws(draws) {
      const { draw, tickets } = shownDraw(draws);
      nextDraw = draws.board?.next.index;
      render(draw, tickets, draw?.numbers ?? []);
    },

    async reveal(draw, tickets) {
      if (tickets.length === 0) return { caption: t`Buy a card, and fill a line when the balls are called` };
      frame.say(t`Drawing…`);
      for (let count = 1; count <= draw.numbers.length; count++) {
        render(draw, tickets, draw.numbers.slice(0, count), true);
        if (!prefersReducedMotion()) sound.play('ball');
        await animationDelay(BALL_MS);
      }
      const lines = sum(tickets.map((ticket) => linesOn(cardOf(ticket), draw.numbers).length));
      return { caption: withVerdict(lineCount(lines), tickets), description: drawnNumbers(draw.numbers.join(', ')) };
    },
  };
};
