import { readAmount } from '#contract/core/amounts.ts';
import { languageAtom } from '#src/data/context.ts';
import { store } from '#src/lib/store.ts';

/**
 * Rewrites a number that was typed with the marks of the user's language, such as "1.000,50", as "1,000.50". Any other
 * text stays as it is. An amount has at most two decimals, so no text is a number in both forms with different values.
 */
export function plainNumber(typed: string): string {
  const { formats } = store.get(languageAtom);
  if (!formats) return typed;
  // The Arabic keyboard has marks of its own.
  const marks: Record<string, string> = { '٬': ',', '٫': '.', [formats.group]: ',', [formats.decimal]: '.' };
  const rewritten = typed.replace(/./g, (character) => marks[character] ?? character);
  return readAmount(rewritten) === undefined ? typed : rewritten;
}

export const readTypedAmount = (typed: string) => readAmount(plainNumber(typed));
