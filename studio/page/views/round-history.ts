import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { replay } from '../../shared/picks.ts';
import type { FairnessView, PlayedRound } from '../../shared/protocol.ts';
import type { Rules } from '../../shared/rules.ts';
import { replayRound } from '../../shared/solo-round.ts';
import type { Title } from '../../shared/titles.ts';
import { byId, definitions, element } from '../dom.ts';
import { formatSignedCoins } from '../format.ts';
import type { Stage } from '../stage.ts';

function describe(rules: Rules, title: Title, round: PlayedRound): string {
  const { bet, picks, draw, payout } = round;
  if (round.open) return i18n._('Still in play');
  if (round.rulesId !== title.rulesId) return t`An earlier version of this game`;
  if (rules.kind === 'solo') return rules.settle(replayRound(rules, round)).describe(i18n, title);
  if (!draw || payout === null) return t`Not drawn yet`;
  const dealt = rules.issue?.(replay(picks)) ?? [];
  return rules.settle(bet, dealt, draw.numbers, { gameId: title.gameId, index: draw.index }).describe(i18n, title);
}

function roundDetails({ rules, texts }: Stage, title: Title, round: FairnessView['rounds'][number]): HTMLElement {
  const { payout, stake, draw, bet, actions } = round;
  const net = element('span', { className: 'round-net' }, formatSignedCoins((payout ?? 0) - stake));
  const facts = definitions([
    [t`Round`, round.id],
    ...(draw ? [[t({ message: 'Draw', context: 'One of the scheduled draws' }), draw.numero] as const] : []),
    [t`Your bet`, round.rulesId === title.rulesId ? texts.betName(bet) : bet],
    ...(actions.length > 0 ? [[t`Steps`, actions.join(' · ')] as const] : []),
    [t`Stake`, formatCoins(stake)],
    [t`Paid`, payout === null ? '–' : formatCoins(payout)],
    [t`Picks (value/range)`, round.picks.map(({ value, range }) => `${value}/${range}`).join(', ') || '–'],
    [t`Server seed hash (SHA-256)`, round.serverSeedHash],
    [t`Server seed`, round.serverSeed ?? t`Secret until you rotate it`],
    [t`Client seed`, round.clientSeed],
    [t`Nonce`, String(round.nonce)],
  ]);
  const summary = element('summary', {}, net, describe(rules, title, round));
  return element('details', {}, summary, element('dl', { className: 'seeds' }, ...facts));
}

export function showRoundHistory(stage: Stage, title: Title, rounds: FairnessView['rounds']): void {
  byId('history').hidden = rounds.length === 0;
  byId('history-rounds').replaceChildren(...rounds.map((round) => roundDetails(stage, title, round)));
}
