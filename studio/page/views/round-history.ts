import type { FairnessView } from '../../shared/protocol.ts';
import { middleLine } from '../../shared/reels.ts';
import { byId, definitions, element } from '../dom.ts';
import { formatCoins, formatSignedCoins } from '../format.ts';
import { text } from '../text/text.ts';
import type { Theme } from '../theme.ts';
import { symbolImage } from './symbol-image.ts';

function roundDetails(theme: Theme, round: FairnessView['rounds'][number]): HTMLElement {
  const symbols = middleLine(round.outcome.stops).map((rank) => symbolImage(theme, rank));
  const net = element('span', { className: 'round-net' }, formatSignedCoins(round.payout - round.stake));
  const facts = definitions([
    [text.roundId, round.id],
    [text.stake, formatCoins(round.stake)],
    [text.payout, formatCoins(round.payout)],
    [text.stops, round.outcome.stops.join(', ')],
    [text.serverSeedHash, round.serverSeedHash],
    [text.serverSeed, round.serverSeed ?? text.stillSecret],
    [text.clientSeed, round.clientSeed],
    [text.nonce, String(round.nonce)],
  ]);
  return element(
    'details',
    {},
    element('summary', {}, ...symbols, net),
    element('dl', { className: 'seeds' }, ...facts),
  );
}

export function showRoundHistory(theme: Theme, rounds: FairnessView['rounds']): void {
  byId('history').hidden = rounds.length === 0;
  byId('history-rounds').replaceChildren(...rounds.map((round) => roundDetails(theme, round)));
}
