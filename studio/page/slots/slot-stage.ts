import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { formatCoins, formatShortCoins } from '#contract/core/coins.ts';
import type { PlayedRound } from '../../shared/protocol.ts';
import { freeSpinsLeft, roundAfter, type SlotRound } from '../../shared/slots/free-spins.ts';
import { FREE_SPIN, type SlotRules } from '../../shared/slots/slot-rules.ts';
import { HUNDREDTHS } from '../../shared/slots/slot.ts';
import { replayRound } from '../../shared/solo-round.ts';
import { element } from '../dom.ts';
import { sound } from '../sound/sound.ts';
import type { Frame, Outcome, SoloStage } from '../stage.ts';
import { animationDelay } from '../timing.ts';
import type { Board, SpinWords } from './board.ts';
import { createCabinet } from './cabinet.ts';
import { createFeatureSwitch } from './feature-switch.ts';
import { stripList } from './pay-table.ts';
import { slotSounds } from './sounds.ts';
import { slotTexts } from './texts.ts';
import './slots.css';
import './tiles.css';

const OpenView = v.object({ spins: v.array(v.array(v.number())) });
/** A return of this many times the round's cost gets a banner. */
const BIG_WIN = 10;

interface SlotView {
  rules: SlotRules;
  board: Board;
  paragraphs: string[];
  /** What makes a free spin better than a paid one. */
  freeSpinNote: string;
  payTable(): Node[];
}

export function createSlotStage(frame: Frame, view: SlotView): SoloStage {
  const { rules, board } = view;
  const { slot } = rules;
  const cabinet = createCabinet(frame, slot.rows, board.node, board.sign);
  const sellsFeature = frame.offersFeatureBuy && rules.priceOf('feature') !== undefined;
  const feature = sellsFeature ? createFeatureSwitch(frame, slot) : undefined;
  const hint = t`3 scatters start free spins`;
  /** The round whose free spins are being played. */
  let open: SlotRound | undefined;
  let paceTimer: ReturnType<typeof setTimeout> | undefined;
  let isSpinning = false;

  const coinsOf = (round: PlayedRound, win: number) =>
    formatCoins((win * round.stake) / (rules.priceOf(round.bet) ?? 1) / HUNDREDTHS);

  function showTotal(round: PlayedRound, { freeSpinsPlayed: played, freeSpinsWon: won, win }: SlotRound) {
    const label = won > 0 ? t`Free spins ${played}/${won}` : t`Returned`;
    if (won === 0 && win === 0) cabinet.setSign(hint);
    else cabinet.setSign(label, element('b', {}, coinsOf(round, win)));
  }

  function setFree(isFree: boolean) {
    cabinet.setFree(isFree);
    board.setFree(isFree);
  }

  /** A free spin keeps the pace of a paid one, and so does the paid spin that follows the last. */
  function startSpin() {
    isSpinning = true;
    clearTimeout(paceTimer);
    paceTimer = setTimeout(() => {
      paceTimer = undefined;
      frame.update();
    }, rules.paceMs);
    cabinet.hideBanner();
    frame.say(t`Spinning…`);
    sound.play('spin');
    board.start();
  }

  function playFreeSpin() {
    if (isSpinning || paceTimer) return;
    startSpin();
    frame.update();
    void frame.act(FREE_SPIN);
  }

  async function showLastSpin(round: PlayedRound, state: SlotRound, stops: number[]): Promise<SpinWords> {
    const before = roundAfter(slot, state.isBought, state.spins.slice(0, -1));
    const shown = { ...before, freeSpinsPlayed: state.freeSpinsPlayed };
    showTotal(round, shown);
    const words = await board.land(stops, state.freeSpinsPlayed > 0, (win) => {
      shown.win += win;
      showTotal(round, shown);
    });
    const added = state.freeSpinsWon - before.freeSpinsWon;
    if (added > 0) {
      board.markScatters();
      await animationDelay(1000);
      announceFreeSpins(before.freeSpinsWon > 0 ? `+${added}` : String(added));
    }
    return words;
  }

  function announceFreeSpins(figure: string) {
    slotSounds.freeSpins();
    cabinet.showBanner(figure, t`Free spins`, view.freeSpinNote);
  }

  function outcomeOf(round: PlayedRound, state: SlotRound, words: SpinWords | undefined): Outcome {
    const count = state.freeSpinsPlayed;
    const isBig = state.win / HUNDREDTHS >= BIG_WIN * (rules.priceOf(round.bet) ?? 1);
    return {
      caption: count > 0 ? t`The total of ${count} free spins` : (words?.caption ?? t`No win`),
      description: words?.description,
      celebrate() {
        board.celebrate();
        cabinet.celebrate();
        if (isBig) cabinet.showBanner(coinsOf(round, state.win), t`Big win`);
      },
    };
  }

  cabinet.setSign(hint);
  setFree(false);

  return {
    rules,
    layout: 'full',
    scene: cabinet.node,
    choices: feature?.node,
    texts: slotTexts(slot, sellsFeature, view.paragraphs),
    offers: (bet) => bet === 'spin' || sellsFeature,
    payTable: () => view.payTable(),
    aboutPicks: () => stripList(frame.theme, slot),
    currentBet: () => ({ bet: feature?.isOn() ? 'feature' : 'spin' }),
    changed: () => feature?.refresh(),

    button(cost) {
      const disabled = isSpinning || paceTimer !== undefined;
      if (open) {
        const left = freeSpinsLeft(open);
        return { label: t`Spin (${left} free)`, icon: 'spin', disabled, press: playFreeSpin };
      }
      const coins = formatShortCoins(cost);
      return { label: feature?.isOn() ? t`Buy free spins for ${coins}` : t`Spin`, icon: 'spin', disabled };
    },

    begin() {
      setFree(false);
      cabinet.hideBanner();
      cabinet.setSign(hint);
      if (!feature?.isOn()) startSpin();
    },

    abort() {
      isSpinning = false;
      board.abort();
    },

    async show(round, { resumed }) {
      const isBought = round.bet === 'feature';
      const state = round.open
        ? roundAfter(slot, isBought, v.parse(OpenView, round.open.view).spins)
        : replayRound(rules, round);
      const stops = state.spins[state.spins.length - 1];
      feature?.turnOff();
      let words: SpinWords | undefined;
      if (stops && !resumed) {
        words = await showLastSpin(round, state, stops);
      } else {
        cabinet.hideBanner();
        if (stops) board.rest(stops, state.freeSpinsPlayed > 0);
        else board.abort();
        if (round.open) announceFreeSpins(String(freeSpinsLeft(state)));
      }
      isSpinning = false;
      open = round.open ? state : undefined;
      showTotal(round, state);
      if (!open) {
        cabinet.setFree(false);
        return outcomeOf(round, state, words);
      }

      setFree(true);
      const left = freeSpinsLeft(state);
      const total = coinsOf(round, state.win);
      const progress = t`Free spins left: ${left}. Total so far: ${total}`;
      frame.say(progress);
      if (words) frame.announce(words.description, progress);
      return undefined;
    },
  };
}
