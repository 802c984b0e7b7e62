import generated from '../themes.gen.json' with { type: 'json' };
import { itemAt } from './picks.ts';

export type Language = 'en' | 'th';
export type Translated = Record<Language, string>;

export const inBoth = (write: (language: Language) => string): Translated => ({ en: write('en'), th: write('th') });

interface Theme {
  name: Translated;
  plays: string;
  variant?: string;
  cast?: string;
  /** Light, middle and dark. */
  colours: string[];
  /** By rank on the reels. The first is the title's hero. */
  symbols: string[];
}

export interface Title extends Theme {
  gameId: string;
  /** False for an id that the studio does not know, which plays the reels in borrowed colours. */
  known: boolean;
  /** Its entry in the rule book. */
  rulesId: string;
}

const themes = new Map<string, Theme>(Object.entries(generated.games));
const symbolNames = new Map<string, Translated>(Object.entries(generated.symbols));

const { colours, symbols } = generated.games['rising-lantern'];
const UNKNOWN: Theme = { name: { en: 'Sandbox reels', th: 'วงล้อทดลอง' }, plays: 'reels', colours, symbols };

export function titleOf(gameId: string): Title {
  const theme = themes.get(gameId) ?? UNKNOWN;
  const rulesId = theme.variant ? `${theme.plays}/${theme.variant}` : theme.plays;
  return { ...theme, gameId, known: theme !== UNKNOWN, rulesId };
}

export function symbolName(title: Title, rank: number, language: Language): string {
  const id = itemAt(title.symbols, rank);
  return symbolNames.get(id)?.[language] ?? id;
}
