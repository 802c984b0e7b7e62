import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { sum } from '../../shared/picks.ts';
import type { PlayedRound } from '../../shared/protocol.ts';
import { byId } from '../dom.ts';
import { formatSignedCoins } from '../format.ts';
import type { Outcome } from '../stage.ts';
import { celebrate } from './celebrate.ts';

/** Sets the two lines under the game panel. */
export function showResult(caption: string, headline = '', tone: 'plain' | 'win' | 'problem' = 'plain'): void {
  byId('game-panel').classList.toggle('won', tone === 'win');
  byId('result').dataset.tone = tone;
  byId('result-caption').textContent = caption;
  byId('result-headline').textContent = headline;
}

export function announce(...sentences: string[]): void {
  byId('announcer').textContent = sentences.filter(Boolean).join('. ');
}

export function showInProgress(caption: string): void {
  showResult(caption);
  announce(caption);
}

export function showProblem({ title, body }: { title: string; body: string }): void {
  showResult(body, title, 'problem');
  announce(title, body);
}

/** Shows the result of a round, or of the tickets of one draw. Only a payout above the stake is shown as a win. */
export function showOutcome(rounds: PlayedRound[], outcome: Outcome, balance: number): void {
  const { caption, description = '' } = outcome;
  const stake = sum(rounds.map((round) => round.stake));
  const payout = sum(rounds.map((round) => round.payout ?? 0));
  const jackpotWin = sum(rounds.map((round) => round.jackpotWin));
  const summary = jackpotWin > 0 ? t`You won the jackpot of ${{ coins: formatCoins(jackpotWin) }} coins` : caption;
  const [paid, staked] = [formatCoins(payout), formatCoins(stake)];
  const partial = payout > 0 && payout < stake ? t`${paid} back of ${staked} staked` : '';
  const won = payout > stake;

  if (won) {
    showResult(summary, formatSignedCoins(payout), 'win');
    celebrate(payout / stake);
    outcome.celebrate?.();
  } else {
    showResult(summary, partial);
  }
  const newBalance = rounds.length > 0 ? t`Balance ${{ coins: formatCoins(balance) }} coins` : '';
  announce(description, summary, won ? t`Paid ${paid} coins` : partial, newBalance);
}
