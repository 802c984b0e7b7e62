/** Every script has its ten digits side by side, so a digit's value is the number of digits before it. */
function digitValue(digit: string) {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - before - 1))) before++;
  return String(before % 10);
}

/** Turns any script's digits, and full-width signs, into ASCII. Drops spaces and the invisible marks of pasted text. */
export const normalizeDigits = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[\s\p{Cf}]/gu, '');

/** A code as it is compared. People group its digits with dashes and dots, which in an amount would have a meaning. */
export const normalizeCode = (typed: string) => normalizeDigits(typed).replace(/[\p{Pd}−.]/gu, '');
