import { PLAY_TYPES, PRIZE_MODES } from '#contract/catalogue/lottery-modes.ts';
import type { LaunchOptions } from './stage.ts';

/** Reads the launch URL. The token is in the fragment, which is not logged or sent in a `Referer`. */
export function readLaunch(): { token: string; language: string | null; options: LaunchOptions } {
  const query = new URLSearchParams(location.search);
  return {
    token: new URLSearchParams(location.hash.slice(1)).get('token') ?? '',
    language: query.get('language'),
    options: {
      playType: PLAY_TYPES.find((type) => type === query.get('playType')),
      prizeMode: PRIZE_MODES.find((mode) => mode === query.get('prizeMode')),
    },
  };
}
