import type { Failure } from '#contract/answer.ts';

/** What went wrong, in the terms that the player is told. */
export type Problem =
  'offline' | 'unavailable' | 'maintenance' | 'expired' | 'tooFewCoins' | 'cancelled' | 'roundOpen' | 'refused';

const problemByCode: Record<string, Problem> = {
  'server.error': 'unavailable',
  'studio.wallet_unreachable': 'unavailable',
  'studio.too_soon': 'roundOpen',
  'studio.round_open': 'roundOpen',
  'studio.round_cancelled': 'cancelled',
  'site.maintenance': 'maintenance',
  'game.unavailable': 'maintenance',
  'wallet.token_expired': 'expired',
  'wallet.token_invalid': 'expired',
  'wallet.insufficient_funds': 'tooFewCoins',
};

export function problemOf({ kind, code = '' }: Failure): Problem {
  if (kind === 'refused') return problemByCode[code] ?? 'refused';
  return kind === 'malformed' ? 'unavailable' : 'offline';
}

/** After these, nobody knows whether the request was carried out. */
export const isUndecided = (problem: Problem) => problem === 'offline' || problem === 'unavailable';
