import type { Title } from '../shared/titles.ts';
import generated from '../themes.gen.json' with { type: 'json' };
import released from './released-titles.json' with { type: 'json' };

type Theme = Pick<Title, 'name' | 'cast' | 'scene' | 'colours' | 'symbols'> & { plays: string; variant?: string };

const themes = new Map<string, Theme>(Object.entries(generated.games));
const symbolNames = new Map<string, Record<string, string>>(Object.entries(generated.symbols));

const { colours, symbols } = generated.games['rising-lantern'];
const UNKNOWN: Theme = { plays: 'reels', colours, symbols };

/** An id that the studio does not know has no name, and plays the reels with a default theme. */
export function titleOf(gameId: string): Title {
  const { plays, variant, ...theme } = themes.get(gameId) ?? UNKNOWN;
  return {
    ...theme,
    gameId,
    known: themes.has(gameId),
    rulesId: variant ? `${plays}/${variant}` : plays,
    symbolNames: theme.symbols.map((id) => symbolNames.get(id) ?? { en: id }),
  };
}

const releasedRules = new Map(
  Object.entries(released).flatMap(([rulesId, gameIds]) => gameIds.map((gameId) => [gameId, rulesId] as const)),
);

/** The rules that a title had in release 0.1.0. */
export const releasedRulesId = (gameId: string) => releasedRules.get(gameId) ?? 'reels';
