import type { Rank } from '../shared/reels.ts';
import generated from '../themes.gen.json';
import { launch } from './launch.ts';
import { text } from './text/text.ts';

type Translated = Record<typeof launch.language, string>;
interface GameTheme {
  name: Translated;
  colours: string[];
  symbols: string[];
}

export interface Theme {
  name: string;
  wordmarkUrl: string | undefined;
  /** Light, middle and dark. */
  colours: string[];
  symbol(rank: Rank): { name: string; url: string };
}

const games = new Map<string, GameTheme>(Object.entries(generated.games));
const symbolNames = new Map<string, Translated>(Object.entries(generated.symbols));
const base = import.meta.env.BASE_URL;

export function themeFor(gameId: string): Theme {
  const own = games.get(gameId);
  const { colours, symbols }: GameTheme = own ?? generated.games['rising-lantern'];
  return {
    name: own?.name[launch.language] ?? text.sandboxReels,
    wordmarkUrl: own && `${base}titles/${gameId}.webp`,
    colours,
    symbol(rank) {
      const id = symbols[rank];
      if (id === undefined) throw new RangeError(`The theme of ${gameId} has no symbol of rank ${rank}`);
      return { name: symbolNames.get(id)?.[launch.language] ?? id, url: `${base}symbols/${id}.webp` };
    },
  };
}

export const symbolNamesOf = (theme: Theme, line: readonly Rank[]) =>
  line.map((rank) => theme.symbol(rank).name).join(', ');
