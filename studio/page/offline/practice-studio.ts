import * as v from 'valibot';
import { recordPicks, replay, type Picker } from '../../shared/picks.ts';
import {
  FREE_CREDIT,
  RoundRequest,
  STAKES,
  type PlayedRound,
  type RoundResult,
  type SessionView,
} from '../../shared/protocol.ts';
import { ABANDON_AFTER_MS, payoutOf, type SoloRules } from '../../shared/rules.ts';
import { finishingActions, playSolo } from '../../shared/solo-round.ts';
import type { CallResult, Studio } from '../studio.ts';

interface PracticeOptions extends Pick<SessionView, 'title' | 'brand' | 'offersFeatureBuy'> {
  rules: SoloRules;
  /** Returns a number in [0, 1). */
  random: () => number;
  now: () => number;
}

interface Round extends Pick<PlayedRound, 'id' | 'bet' | 'stake' | 'actions' | 'picks' | 'payout'> {
  key: string;
  steppedAt: number;
}

const answer = <Value>(value: Value) => Promise.resolve<CallResult<Value>>({ ok: true, value });
const refuse = (code: string, detail?: unknown) =>
  Promise.resolve<CallResult<never>>({ ok: false, failure: { kind: 'refused', code, detail } });

/** A studio for one player and one title, in memory. It plays the server's rules, with credit that ends with the page. */
export function createPracticeStudio({
  title,
  brand,
  offersFeatureBuy,
  rules,
  random,
  now,
}: PracticeOptions): Omit<Studio, 'assetUrl'> {
  const openedAt = now();
  const totals = { rounds: 0, net: 0 };
  let nextBetAt = 0;
  let last: Round | undefined;

  /** Replays the round's picks so far, and then makes new ones. */
  function picker(round: Round) {
    const [earlier, fresh] = [replay(round.picks), recordPicks(random)];
    let count = 0;
    const pick: Picker = (range) => (count++ < round.picks.length ? earlier : fresh.pick)(range);
    return { pick, newPicks: fresh.picks };
  }

  /** Plays the round up to these actions, and pays it if it is over. Gives false if the rules refuse an action. */
  function advance(round: Round, actions: string[], { pick, newPicks } = picker(round)) {
    const played = playSolo(rules, round.bet, actions, pick);
    if (!played) return false;
    Object.assign(round, { actions, picks: [...round.picks, ...newPicks], steppedAt: now() });
    if (played.isOver) {
      round.payout = payoutOf(rules, round, rules.settle(played.state));
      totals.net += round.payout;
    }
    return true;
  }

  function endIfAbandoned() {
    if (last?.payout !== null || now() - last.steppedAt < ABANDON_AFTER_MS) return;
    const { pick, newPicks } = picker(last);
    const finishing = finishingActions(rules, last.bet, last.actions, pick);
    last.picks = [...last.picks, ...newPicks];
    advance(last, [...last.actions, ...finishing]);
  }

  function shown({ id, bet, stake, actions, picks, payout, steppedAt }: Round): PlayedRound {
    const played = payout === null ? playSolo(rules, bet, actions, replay(picks)) : undefined;
    const endsInMs = steppedAt + ABANDON_AFTER_MS - now();
    const open = played ? { view: rules.steps?.view(played.state), endsInMs } : null;
    const unproven = { serverSeedHash: '', clientSeed: '', nonce: 0, jackpotWin: 0, draw: null };
    return { id, rulesId: title.rulesId, bet, stake, actions, payout, open, picks: open ? [] : picks, ...unproven };
  }

  const meters = () => ({ balance: FREE_CREDIT + totals.net, totals: { ...totals }, jackpot: 0 });
  const resultOf = (round: Round): RoundResult => ({ round: shown(round), ...meters() });

  return {
    openSession() {
      endIfAbandoned();
      const openRound = last?.payout === null ? shown(last) : null;
      const session = {
        gameId: title.gameId,
        title,
        brand,
        offersFeatureBuy,
        openRound,
        tickets: [],
        jackpotSeedAmount: 0,
      };
      return answer<SessionView>({ ...session, mode: 'practice', elapsedMs: now() - openedAt, ...meters() });
    },

    playRound(request) {
      endIfAbandoned();
      const { key, bet } = request;
      if (last?.key === key) return answer(resultOf(last));
      const price = v.is(RoundRequest, request) ? rules.priceOf(bet) : undefined;
      if (!price || !(rules.stakes ?? STAKES).includes(request.stake)) return refuse('request.invalid');
      if (last?.payout === null) return refuse('studio.round_open');
      if (now() < nextBetAt) return refuse('studio.too_soon', { retryAfterMs: nextBetAt - now() });
      const stake = request.stake * price;
      if (stake > meters().balance) return refuse('wallet.insufficient_funds');

      nextBetAt = now() + rules.paceMs;
      totals.rounds++;
      totals.net -= stake;
      last = { id: String(totals.rounds), key, bet, stake, actions: [], picks: [], payout: null, steppedAt: now() };
      advance(last, []);
      return answer(resultOf(last));
    },

    playStep({ roundId, step, action }) {
      endIfAbandoned();
      if (last?.id !== roundId) return refuse('request.not_found');
      const isNext = last.payout === null && step === last.actions.length;
      if (step > last.actions.length || (isNext && !advance(last, [...last.actions, action]))) {
        return refuse('request.invalid');
      }
      return last.actions[step] === action ? answer(resultOf(last)) : refuse('studio.step_taken', resultOf(last));
    },
  };
}
