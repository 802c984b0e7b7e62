import { t } from '@lingui/core/macro';
import { formatShortCoins } from '#contract/core/coins.ts';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { jackpotRange, jackpotReturn, jackpotShare } from '../../shared/jackpot.ts';
import { STAKES, type Mode, type SessionView } from '../../shared/protocol.ts';
import type { DrawRules, Rules } from '../../shared/rules.ts';
import { byId, element } from '../dom.ts';
import { formatCount, formatPercent } from '../format.ts';
import type { Stage } from '../stage.ts';
import { table, type Row } from './table.ts';

const paragraphs = (...texts: (string | undefined)[]) =>
  texts.flatMap((words) => (words ? element('p', {}, words) : []));

function oddsTable(stage: Stage, throughJackpot: number): HTMLElement {
  const rows = stage.rules
    .odds()
    .filter(({ bet }) => stage.offers?.(bet) ?? true)
    .map(({ bet, returnToPlayer, anyReturn, aboveStake }): Row => [
      stage.texts.betName(bet),
      ...[returnToPlayer + throughJackpot, anyReturn, aboveStake].map(formatPercent),
    ]);
  return table([t`Your bet`, t`RTP`, t`Returns something`, t`Above the stake`], rows);
}

function aboutSchedule({ everyMs, closesMs, maxTickets }: DrawRules): string {
  const [every, closing] = [everyMs / 1000, closesMs / 1000];
  return t`All players share a draw every ${every} seconds. Bets close ${closing} seconds before it, and you may buy up to ${maxTickets} times for each. Wins are paid even if you have left.`;
}

function aboutStakes({ paceMs, stakes = STAKES }: Rules): string {
  const [least, most] = [formatShortCoins(Math.min(...stakes)), formatShortCoins(Math.max(...stakes))];
  const seconds = paceMs / 1000;
  if (stakes.length === 1)
    return t`A pay is a multiple of your bet and includes it. Rounds are at least ${seconds} seconds apart.`;
  return t`Stake ${least} to ${most} coins. A pay is a multiple of your stake and includes it. Rounds are at least ${seconds} seconds apart.`;
}

const aboutJackpotShare = (throughJackpot: number) =>
  throughJackpot > 0
    ? t`It includes ${{ percent: formatPercent(throughJackpot) }} that comes back through the jackpot in the long run.`
    : t`This session has no part in the jackpot.`;

function aboutJackpot(percent: number, seedAmount: number): string {
  if (percent === 0) return t`This game neither feeds the jackpot nor wins it.`;
  const oneIn = formatCount(Math.round(jackpotRange(seedAmount) / jackpotShare(MINOR_UNITS_PER_COIN, percent)));
  const range = formatCount(jackpotRange(seedAmount));
  const seed = formatShortCoins(seedAmount);
  return t`${percent}% of each stake here goes into one pool that all sandbox games share, and that starts again from ${seed} coins after each win. Each coin staked has a 1 in ${oneIn} chance of winning all of it. A round’s last pick, of ${range}, wins if it is below the hundredths of a coin that the round put in. Free and trial rounds neither feed nor win it.`;
}

function aboutSandbox(kind: string, mode: Mode): string {
  const sandbox = t`This is a sandbox ${kind} game in the artwork of the title you opened. Play money only: coins have no cash value.`;
  const notes = {
    coins: '',
    trial: t`You are playing on a trial balance.`,
    free: t`In free play you use free credit, which ends when you leave. Your balance does not change.`,
    practice: t`You are offline. The same rules run on this device, with practice credit. Your balance does not change.`,
  };
  return `${sandbox} ${notes[mode]}`.trim();
}

/** Every figure comes from the same rules that the server uses. */
export function showRules(stage: Stage, { mode, jackpotSeedAmount }: SessionView): void {
  const { rules, texts } = stage;
  const schedule = rules.kind === 'draw' ? aboutSchedule(rules) : undefined;
  const throughJackpot = mode === 'coins' ? jackpotReturn(rules.jackpotPercent, jackpotSeedAmount) : 0;

  byId('about-sandbox').textContent = aboutSandbox(texts.kind, mode);
  byId('how-to-play').replaceChildren(
    ...paragraphs(...texts.rules, texts.abandoned, schedule, aboutStakes(rules)),
    ...stage.payTable(),
  );
  byId('odds').replaceChildren(
    oddsTable(stage, throughJackpot),
    ...paragraphs(texts.returnNote ?? t`The RTP is computed from the pay table.`, aboutJackpotShare(throughJackpot)),
  );
  byId('about-jackpot').textContent = aboutJackpot(rules.jackpotPercent, jackpotSeedAmount);
  byId('about-picks').replaceChildren(...paragraphs(texts.picks), ...(stage.aboutPicks?.() ?? []));
}
