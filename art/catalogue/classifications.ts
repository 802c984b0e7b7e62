import type { Localised } from './localised.ts';

export const CLASSIFICATIONS = {
  JP: { th: 'แจ็กพอต', en: 'Jackpot' },
  FeatureBuy: { th: 'ซื้อฟีเจอร์', en: 'Feature buy' },
  BG: { th: 'บิงโก', en: 'Bingo' },
  CLASSIC: { th: 'คลาสสิก', en: 'Classic' },
  ADVENTURE: { th: 'ผจญภัย', en: 'Adventure' },
} satisfies Record<string, Localised>;

export type Classification = keyof typeof CLASSIFICATIONS;
