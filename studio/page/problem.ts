import type { Failure } from '#contract/core/answer.ts';

/** The kinds of failure that have a message for the player. */
export type Problem =
  | 'offline'
  | 'unavailable'
  | 'busy'
  | 'maintenance'
  | 'region'
  | 'expired'
  | 'tooFewCoins'
  | 'cancelled'
  | 'roundOpen'
  | 'gameChanged'
  | 'betsClosed'
  | 'ticketLimit'
  | 'limitReached'
  | 'onBreak'
  | 'realityCheck'
  | 'refused';

const problemByCode: Record<string, Problem> = {
  'server.error': 'unavailable',
  'server.busy': 'unavailable',
  'request.rate_limited': 'busy',
  'site.region_restricted': 'region',
  'studio.wallet_unreachable': 'unavailable',
  'studio.too_soon': 'roundOpen',
  'studio.round_open': 'roundOpen',
  'studio.round_cancelled': 'cancelled',
  'studio.game_changed': 'gameChanged',
  'studio.bets_closed': 'betsClosed',
  'studio.ticket_limit': 'ticketLimit',
  'site.maintenance': 'maintenance',
  'game.unavailable': 'maintenance',
  'wallet.token_expired': 'expired',
  'wallet.token_invalid': 'expired',
  'wallet.insufficient_funds': 'tooFewCoins',
  'wallet.limit_reached': 'limitReached',
  'wallet.on_break': 'onBreak',
  'wallet.reality_check': 'realityCheck',
};

export function problemOf({ kind, code = '' }: Failure): Problem {
  if (kind === 'refused') return problemByCode[code] ?? 'refused';
  return kind === 'malformed' ? 'unavailable' : 'offline';
}

/**
 * After these, the round may or may not have been played. A `busy` answer to a retry says nothing about the first try.
 */
export const isOutcomeUnknown = (problem: Problem) => ['offline', 'unavailable', 'busy'].includes(problem);

/** After these, the player can bet again. */
export const allowsNewBet = (problem: Problem) =>
  ['tooFewCoins', 'cancelled', 'roundOpen', 'betsClosed', 'ticketLimit', 'limitReached', 'realityCheck'].includes(
    problem,
  );

/** After these, trying again would not help. */
export const endsPlay = (problem: Problem) => ['expired', 'region', 'onBreak', 'refused'].includes(problem);
