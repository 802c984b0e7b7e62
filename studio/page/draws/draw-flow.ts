import { t } from '@lingui/core/macro';
import type { PlayedRound } from '../../shared/protocol.ts';
import type { Title } from '../../shared/titles.ts';
import type { Flow, PlayState } from '../play-state.ts';
import type { Draws, DrawStage } from '../stage.ts';
import { announce, showInProgress, showOutcome, showResult } from '../views/result.ts';
import { showDrawList } from './draw-list.ts';

const TICK_MS = 250;
const RETRY_MS = 3000;

const isWaiting = (ticket: PlayedRound) => ticket.payout === null;

/** Follows the shared clock. While the player holds no ticket it needs no token, and so keeps no login alive. */
export function createDrawFlow(state: PlayState, stage: DrawStage, title: Title, onTick: () => void): Flow {
  const { everyMs, closesMs, maxTickets } = stage.rules;
  /** These two are on the page's own timer, since the device's clock may be wrong, or be set during a round. */
  let drawsAt = 0;
  let nextFetchAt = 0;
  let isFetching = false;
  let isRevealing = false;
  let ticker: number | undefined;
  /** The draws that this page still has to show, because the player holds tickets for them. */
  const awaited = new Set<number>();

  const draws: Draws = {
    board: undefined,
    isConnected: false,
    tickets: [],
    leftMs: (index) =>
      draws.board ? Math.max(0, drawsAt + (index - draws.board.next.index) * everyMs - performance.now()) : 0,
    isOnSale: (index) =>
      draws.isConnected &&
      draws.leftMs(index) > closesMs &&
      (draws.board?.upcoming.some((draw) => draw.index === index) ?? false),
  };

  const ticketsFor = (index: number, tickets = draws.tickets) => tickets.filter(({ draw }) => draw?.index === index);

  function showDraws(): void {
    if (!isRevealing) stage.showDraws(draws);
  }

  function takeTickets(tickets: PlayedRound[]): void {
    draws.tickets = tickets;
    for (const { draw } of tickets.filter(isWaiting)) if (draw) awaited.add(draw.index);
  }

  /** The balance is updated after the stage has shown the draw, so that it does not give away the result. */
  async function reveal(index: number): Promise<void> {
    const session = awaited.delete(index) ? await state.fetchSession() : undefined;
    const tickets = ticketsFor(index, session?.tickets ?? []).reverse();
    const draw = tickets[0]?.draw ?? draws.board?.past.find((past) => past.index === index);
    if (tickets.length > 0) showResult('');
    const outcome = draw && !tickets.some(isWaiting) ? await stage.reveal(draw, tickets) : undefined;
    if (session) {
      takeTickets(session.tickets);
      state.showSession(session);
      state.notifyLobby();
    }
    if (outcome) showOutcome(tickets, outcome, state.balance());
  }

  async function fetchBoard(): Promise<void> {
    const answer = await state.studio.online?.draws(title);
    // The session loads the game that the title now opens.
    if (answer?.ok === false && answer.failure.code === 'studio.game_changed') await state.fetchSession();
    draws.isConnected = answer?.ok === true;
    nextFetchAt = performance.now() + (answer?.ok ? answer.value.drawsInMs : RETRY_MS);
    if (!answer?.ok) return showDraws();

    const next = answer.value.next.index;
    const due = new Set([...awaited].filter((index) => index < next));
    if (draws.board && draws.board.next.index < next) due.add(next - 1);
    draws.board = answer.value;
    drawsAt = nextFetchAt;
    isRevealing = true;
    for (const index of [...due].sort((a, b) => a - b)) await reveal(index);
    isRevealing = false;
    showDrawList(title.gameId, answer.value, stage.texts.drawName);
    showDraws();
  }

  function tick(): void {
    if (!isFetching && !document.hidden && performance.now() >= nextFetchAt) {
      isFetching = true;
      state.lock('draw', true);
      void fetchBoard().finally(() => {
        isFetching = false;
        state.lock('draw', false);
        tick();
      });
    }
    stage.tick?.(draws);
    onTick();
  }

  function fetchNow(): void {
    nextFetchAt = 0;
    tick();
  }

  return {
    act: () => Promise.resolve(),

    takesBet() {
      const { draw } = stage.currentBet();
      return draw !== undefined && draws.isOnSale(draw) && ticketsFor(draw).length < maxTickets;
    },

    accept(result) {
      const ticket = result.round;
      const index = ticket.draw?.index ?? 0;
      awaited.add(index);
      stage.bought?.(ticket);
      if (!isWaiting(ticket)) {
        // The draw was made while the answer to the purchase was lost.
        showInProgress(t`Drawing…`);
        fetchNow();
        return Promise.resolve();
      }
      takeTickets([ticket, ...draws.tickets.filter(({ id }) => id !== ticket.id)]);
      state.showMoney(result);
      state.notifyLobby();
      const [held, most] = [ticketsFor(index).length, maxTickets];
      const bought =
        stage.texts.bought ?? t`You hold ${held} of ${most} for this draw. Wins are paid even if you leave.`;
      showResult(bought);
      announce(bought);
      showDraws();
      return Promise.resolve();
    },

    resume({ tickets }) {
      takeTickets(tickets);
      showDraws();
      if (ticker === undefined) document.addEventListener('visibilitychange', fetchNow);
      ticker ??= setInterval(tick, TICK_MS);
      fetchNow();
      return Promise.resolve();
    },
  };
}
