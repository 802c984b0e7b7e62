import { t } from '@lingui/core/macro';
import { box, element, labelAsImage } from '#studio/page/dom.ts';
import { createDrawClock } from '#studio/page/draws/draw-clock.ts';
import { followShownDraw } from '#studio/page/draws/shown-draw.ts';
import { drawCaption, drawnNumbers, withVerdict } from '#studio/page/draws/texts.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { table, type Row } from '#studio/page/views/table.ts';
import { times } from '#studio/shared/picks.ts';
import type { DrawView, PlayedRound } from '#studio/shared/protocol.ts';
import { variantOf } from '#studio/shared/rules.ts';
import { DIGITS, prizesOf, readNumberBet, type PrizeMode } from '../prizes.ts';
import { multiplierOf, QUICK_BETS, QUICK_PAYS, quickBetOf, rules as variants, SAMPLE_NUMBERS } from '../rules.ts';
import { createDrum } from './drum.ts';
import { createNumberPicker } from './number-picker.ts';
import { lotteryTexts, matchName, modeName, ticketFace, ticketKind } from './texts.ts';
import '#studio/page/draws/draws.css';
import './lottery.css';

const BALL_MS = 900;
const RECENT_RESULTS = 5;

function ballView(digit: number | undefined, place: number, isLatest: boolean): HTMLElement {
  if (digit === undefined) return box('ball unknown', '?');
  const ball = box(isLatest ? 'ball fresh' : 'ball', String(digit));
  ball.dataset.hue = String(place);
  return ball;
}

function prizesFor(bet: string): { name: string; pays: number }[] {
  const ticket = readNumberBet(bet);
  if (!ticket) return [{ name: t`Last digit`, pays: QUICK_PAYS }];
  return prizesOf(ticket.mode, ticket.digits).map(({ match, pays }) => ({ name: matchName(match), pays }));
}

function ticketView({ bet }: PlayedRound, drawn: number[]): HTMLElement {
  const paid = drawn.length === DIGITS ? multiplierOf(bet, drawn) : undefined;
  const note = element('span', {}, ` ×${paid || prizesFor(bet)[0]?.pays}`);
  const node = element('li', {}, element('b', {}, ticketFace(bet)), note);
  if (paid === undefined) return node;
  // A prize that only returns the stake is not marked as a win.
  if (paid !== 1) node.className = paid > 1 ? 'hit' : 'missed';
  node.append(element('span', { className: 'visually-hidden' }, paid > 0 ? t`Matched` : t`No win`));
  return node;
}

function payTable(mode: PrizeMode, hasQuickBets: boolean): HTMLElement {
  const numbers = SAMPLE_NUMBERS.flatMap((digits) =>
    prizesOf(mode, digits).map(({ match, pays }): Row => [
      `${ticketKind(digits.length)}: ${matchName(match)}`,
      `×${pays}`,
    ]),
  );
  const quick = QUICK_BETS.map(({ bet }): Row => [ticketFace(bet), `×${QUICK_PAYS}`]);
  return table([t`Prizes`, t`Pays`], hasQuickBets ? [...numbers, ...quick] : numbers);
}

export const createStage: CreateStage = (frame) => {
  const { prizeMode = 'Elott', playType = 'trad' } = frame.options;
  const hasQuickBets = playType === 'ent';
  const rules = variantOf(variants, frame.theme.rulesId);
  const clock = createDrawClock(rules.everyMs, () => frame.openRules('draws'));
  const shownDraw = followShownDraw();
  const caption = box('draw-caption');
  const balls = box('lottery-balls');
  const ticketList = element('ul', { className: 'tickets' });
  const drum = createDrum();
  const recent = box('recent-results');
  const body = box('draw-body', caption, box('lottery-machine', drum.node, balls), ticketList, recent);
  const prizeLine = element('p', { className: 'lottery-prizes' });
  const picker = createNumberPicker(prizeMode, hasQuickBets, showPrizes);
  let nextDraw: number | undefined;
  let past: DrawView[] = [];

  function showPrizes(): void {
    const heading = quickBetOf(picker.bet()) ? t`Quick bet` : modeName(prizeMode);
    const prizes = prizesFor(picker.bet()).map(({ name, pays }) => `${name} ×${pays}`);
    prizeLine.replaceChildren(element('b', {}, heading), ` ${prizes.join(' · ')}`);
    frame.update();
  }

  function render(draw: DrawView | undefined, tickets: PlayedRound[], drawn: number[], isRevealing = false): void {
    caption.textContent = drawCaption(draw);
    balls.replaceChildren(
      ...times(DIGITS, (place) => ballView(drawn[place], place, isRevealing && place === drawn.length - 1)),
    );
    labelAsImage(balls, drawn.length > 0 ? drawnNumbers(drawn.join(', ')) : t`Not drawn yet`);
    ticketList.replaceChildren(...tickets.map((ticket) => ticketView(ticket, drawn)));
    body.classList.toggle('has-tickets', tickets.length > 0);
    const earlier = past.filter(({ index }) => index < (draw?.index ?? 0)).slice(0, RECENT_RESULTS);
    recent.hidden = earlier.length === 0 || tickets.length > 0;
    recent.replaceChildren(t`Earlier`, ...earlier.map(({ numbers }) => element('b', {}, numbers.join(''))));
  }

  ticketList.setAttribute('aria-label', t`Your tickets`);
  showPrizes();

  return {
    rules,
    texts: lotteryTexts(prizeMode, hasQuickBets),
    payTable: () => [payTable(prizeMode, hasQuickBets)],
    offers: (bet) => (quickBetOf(bet) ? hasQuickBets : readNumberBet(bet)?.mode === prizeMode),
    scene: box('draw', clock.node, body),
    choices: box('choice-rows', picker.node, prizeLine),
    currentBet: () => ({ bet: picker.bet(), draw: nextDraw }),
    begin: () => frame.say(t`Buying…`),
    bought: () => sound.play('card'),
    tick: (draws) => clock.show(draws),

    button() {
      const face = ticketFace(picker.bet());
      const label = quickBetOf(picker.bet()) ? t`Bet on ${{ side: face }}` : t`Buy number ${{ number: face }}`;
      return { label, icon: 'ticket' };
    },

    showDraws(draws) {
      const { draw, tickets } = shownDraw(draws);
      nextDraw = draws.board?.next.index;
      past = draws.board?.past ?? [];
      render(draw, tickets, draw?.numbers ?? []);
    },

    async reveal(draw, tickets) {
      frame.say(t`Drawing…`);
      drum.turn(true);
      sound.play('dice');
      for (let count = 1; count <= DIGITS; count++) {
        render(draw, tickets, draw.numbers.slice(0, count), true);
        sound.play('ball');
        await animationDelay(BALL_MS);
      }
      drum.turn(false);
      return { caption: withVerdict(drawnNumbers(draw.numbers.join('')), tickets) };
    },
  };
};
