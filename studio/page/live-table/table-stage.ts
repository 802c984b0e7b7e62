import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import {
  addChips,
  coinsIn,
  MAX_COINS,
  MAX_SPOTS,
  readChips,
  writeChips,
  type TableRules,
} from '#studio/shared/live-table.ts';
import { sum } from '#studio/shared/picks.ts';
import type { DrawView } from '#studio/shared/protocol.ts';
import { box, element } from '../dom.ts';
import { withVerdict } from '../draws/texts.ts';
import { sound } from '../sound/sound.ts';
import type { Draws, DrawStage, Frame } from '../stage.ts';
import { wait } from '../timing.ts';
import { markRoomSize } from '../views/room-size.ts';
import { createChipRack } from './chip-rack.ts';
import { createDealer } from './dealer.ts';
import type { LayoutChips } from './layout-chips.ts';
import './table.css';

/** The result and the chips stay on the layout for this long before bets open again. */
const RESULT_MS = 2500;
const FRAME_MS = 50;

type Phase = 'connecting' | 'open' | 'closed' | 'playing' | 'result';

/** What one game adds to the table. */
export interface Table {
  rules: TableRules;
  name: string;
  texts: Pick<DrawStage['texts'], 'kind' | 'rules' | 'picks'> & { playing: string };
  payTable(this: void): Node[];
  /** The time from a draw to its result: the dealing or the spin. */
  playMs: number;
  display: {
    node: HTMLElement;
    /** Shows a draw as it is `elapsedMs` after it was made, or an empty table. It is called many times. */
    show(draw: DrawView | undefined, elapsedMs: number): void;
    /** Tells a screen reader more than the result's name. */
    describe?(numbers: number[]): string;
  };
  results: { node: HTMLElement; show(newestFirst: DrawView[]): void };
  createLayout(place: (spot: string) => void): {
    node: HTMLElement;
    show(chips: LayoutChips, state: { isOpen: boolean; result: number[] | undefined }): void;
  };
}

/**
 * Runs a shared table. What it shows follows from the studio's clock alone, so a player who joins half way through a
 * deal sees the same card as everybody else.
 */
export function createTableStage(frame: Frame, table: Table): DrawStage {
  const { rules, playMs, display, results } = table;
  const bettingMs = rules.everyMs - rules.closesMs - playMs - RESULT_MS;
  let draws: Draws | undefined;
  let phase: Phase = 'connecting';
  /** The chips that are not confirmed, oldest first, and the draw that they were meant for. */
  let moves: [spot: string, coins: number][] = [];
  let movesFor: number | undefined;
  let isSending = false;
  let shownState = '';
  let hasGreeted = false;

  const prompt = t`Choose a chip, put it on the layout, then confirm.`;
  const bought = t`Your bet is placed. It is settled even if you leave.`;
  const dealer = createDealer(frame);
  const layout = table.createLayout(place);
  const rack = createChipRack({ undo: () => takeBack(moves.slice(0, -1)), clear: () => takeBack([]) });
  const { wordmarkUrl, name } = frame.theme;
  const sign = box('table-sign', wordmarkUrl ? element('img', { src: wordmarkUrl, alt: '' }) : name);
  const room = box(`table-room ${table.name}`, sign, dealer.node, display.node, results.node, layout.node);
  markRoomSize(room);

  const comingIndex = () => draws?.board?.next.index ?? 0;
  const latestDraw = () => draws?.board?.past[0];
  const sinceMs = ({ index }: DrawView) => rules.everyMs - (draws?.leftMs(index + 1) ?? 0);
  const ticketsFor = (index: number) => draws?.tickets.filter(({ draw }) => draw?.index === index) ?? [];

  function currentPhase(): Phase {
    const latest = latestDraw();
    if (latest && sinceMs(latest) < playMs) return 'playing';
    if (latest && sinceMs(latest) < playMs + RESULT_MS) return 'result';
    if (!draws?.board || !draws.isConnected) return 'connecting';
    return draws.isOnSale(comingIndex()) ? 'open' : 'closed';
  }

  function refusalOf(spot: string, coins: number): string | undefined {
    const chips = addChips([...moves, [spot, coins]]);
    const { maxTickets } = rules;
    if (phase !== 'open') return t`Wait for bets to open.`;
    if (ticketsFor(comingIndex()).length >= maxTickets) return t`You can confirm ${maxTickets} bets in one round.`;
    if (coinsIn(chips) > MAX_COINS || chips.size > MAX_SPOTS) {
      return t`One bet can have ${MAX_COINS} coins, on up to ${MAX_SPOTS} spots.`;
    }
    return coinsIn(chips) * MINOR_UNITS_PER_COIN > frame.balance()
      ? t`Your balance does not cover that chip.`
      : undefined;
  }

  function place(spot: string): void {
    if (isSending) return;
    const refusal = refusalOf(spot, rack.value());
    if (refusal) return frame.say(refusal);
    moves = [...moves, [spot, rack.value()]];
    movesFor = comingIndex();
    sound.play('chip');
    const [where, coins] = [rules.spotOf(spot).name(i18n), addChips(moves).get(spot) ?? 0];
    frame.say(t`${where}: ${coins}. Confirm to bet.`);
    render();
  }

  function takeBack(left: typeof moves): void {
    moves = left;
    sound.play('tap');
    const coins = coinsIn(addChips(moves));
    frame.say(coins > 0 ? t`Chip taken back. Still to confirm: ${coins}.` : t`Chips taken back.`);
    render();
  }

  function enter(next: Phase): void {
    if (next === phase) return;
    phase = next;
    room.dataset.phase = phase;
    if (phase === 'open') {
      const seconds = Math.floor(((draws?.leftMs(comingIndex()) ?? 0) - rules.closesMs) / 1000);
      frame.announce(t`Bets are open for ${seconds} seconds.`);
    } else if (phase === 'closed') {
      sound.tone({ hz: 660, toHz: 440, ms: 260, volume: 0.15 });
      frame.say(t`No more bets`);
    } else if (phase === 'playing') {
      frame.say(table.texts.playing);
    }
  }

  /** A player who comes back is told once what became of their last bet. */
  function greet(): void {
    if (hasGreeted || phase === 'connecting' || phase === 'playing') return;
    hasGreeted = true;
    const last = draws?.tickets[0]?.draw;
    if (!last) return frame.say(prompt);
    const tickets = ticketsFor(last.index);
    if (last.serverSeed === null) return frame.say(bought);
    const result = rules.describeDraw(i18n, last.numbers);
    const staked = formatCoins(sum(tickets.map(({ stake }) => stake)));
    const paid = formatCoins(sum(tickets.map(({ payout }) => payout ?? 0)));
    frame.say(t`Your last round: ${result}. Staked ${staked}, returned ${paid}.`);
  }

  function dropLateChips(): void {
    if (moves.length === 0 || isSending || (phase !== 'closed' && movesFor === comingIndex())) return;
    moves = [];
    frame.say(t`Bets have closed. The chips that you had not confirmed were not played.`);
  }

  function showStatus(latest: DrawView | undefined): void {
    const ms = (draws?.leftMs(comingIndex()) ?? 0) - rules.closesMs;
    if (phase === 'open') dealer.show(t`Bets are open`, { ms, ofMs: bettingMs });
    else if (phase === 'result' && latest) dealer.show(rules.describeDraw(i18n, latest.numbers));
    else if (phase === 'playing') dealer.show(table.texts.playing);
    else dealer.show(phase === 'closed' ? t`No more bets` : t`Connecting to the table…`);
  }

  function render(): void {
    const latest = latestDraw();
    enter(currentPhase());
    greet();
    dropLateChips();
    showStatus(latest);
    display.show(phase === 'closed' ? undefined : latest, latest ? sinceMs(latest) : 0);

    const onShow = phase === 'playing' || phase === 'result' ? latest : undefined;
    const tickets = ticketsFor(onShow?.index ?? comingIndex());
    const state = [phase, comingIndex(), tickets.length, isSending, moves].join();
    if (state === shownState) return;
    shownState = state;

    results.show(draws?.board?.past.slice(phase === 'playing' ? 1 : 0) ?? []);
    layout.show(
      { placed: addChips(tickets.flatMap(({ bet }) => [...readChips(bet)])), unconfirmed: addChips(moves) },
      { isOpen: phase === 'open', result: phase === 'result' ? latest?.numbers : undefined },
    );
    rack.allowTakingBack(moves.length > 0 && !isSending);
    frame.update();
  }

  function setSending(sending: boolean): void {
    isSending = sending;
    render();
  }

  return {
    rules,
    layout: 'full',
    hidesStake: true,
    scene: room,
    choices: rack.node,
    payTable: table.payTable,
    texts: {
      ...table.texts,
      prompt,
      bought,
      rounds: t`Bets`,
      rules: [
        t`The dealer is virtual: there is no person and no camera. Everybody at this table sees the same round at the same time.`,
        ...table.texts.rules,
        t`Chips count only once you confirm them, and cannot be taken back after that. One bet holds up to ${MAX_COINS} coins, and is never repeated for you.`,
      ],
      betName: (bet) => [...readChips(bet).keys()].map((id) => rules.spotOf(id).name(i18n)).join(', '),
      drawName: ({ numbers }) => rules.describeDraw(i18n, numbers),
    },

    currentBet: () => ({ bet: writeChips(addChips(moves)), draw: movesFor, stake: MINOR_UNITS_PER_COIN }),
    button() {
      const coins = formatCoins(coinsIn(addChips(moves)) * MINOR_UNITS_PER_COIN);
      const label = moves.length > 0 ? t`Confirm bet · ${coins}` : t`Confirm bet`;
      return { label, icon: 'chip', disabled: moves.length === 0 || phase !== 'open' };
    },
    begin: () => setSending(true),
    abort: () => setSending(false),
    bought() {
      moves = [];
      setSending(false);
    },

    showDraws(current) {
      draws = current;
      render();
    },
    tick: render,
    async reveal(draw, tickets) {
      for (render(); sinceMs(draw) < playMs; render()) await wait(FRAME_MS);
      return {
        caption: withVerdict(rules.describeDraw(i18n, draw.numbers), tickets),
        description: display.describe?.(draw.numbers),
      };
    },
  };
}
