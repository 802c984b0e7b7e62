import * as plain from '#contract/core/coins.ts';
import { languageAtom } from '#src/data/context.ts';
import { store } from '#src/lib/store.ts';

/** Rewrites a number such as "1,000.50" with the marks of the user's language. */
export function localNumber(text: string) {
  const { formats } = store.get(languageAtom);
  return formats ? text.replace(/[,.]/g, (mark) => (mark === ',' ? formats.group : formats.decimal)) : text;
}

export const formatCoins = (minorUnits: number) => localNumber(plain.formatCoins(minorUnits));
export const formatShortCoins = (minorUnits: number) => localNumber(plain.formatShortCoins(minorUnits));
