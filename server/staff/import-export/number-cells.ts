import { normalizeDigits } from '#contract/core/digits.ts';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { MAX_COINS, MAX_WHOLE } from '#contract/staff/record-limits.ts';
import { refuseCell, type CellType } from './cell-type.ts';

const UNIT = / ?(?:coins?|เหรียญ|\.-)$/i;
const FORMS = [
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3}){2,}|[1-9]\d{0,2}\.\d{3}(?=,))(?:,(\d+))?$/,
  /^([1-9]\d{0,2}(?:[ '’]\d{3})+)(?:[.,](\d+))?$/,
  /^(\d+|(?=\.\d))(?:\.(\d*))?$/,
  // Three digits after a comma would be thousands in the wrong place.
  /^(\d+),(\d\d?)$/,
];

/** Gives NaN for what is no number, or has more than two decimals. */
function hundredths(cell: string, isWhole = false) {
  const typed = cell.split(/\s+/).map(normalizeDigits).join(' ').replace(UNIT, '').replace(/^\+/, '');
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(typed)) {
    const [small, large] = [String(Number(typed)), typed.replace('.', '')];
    if (isWhole && !typed.endsWith('.000')) return Number(large) * 100;
    refuseCell((i18n) => i18n._('expected a number with one reading, not {small} or {large}', { small, large }));
  }
  if (/^\d[.,]?\d*E[+-]\d+$/i.test(typed)) {
    refuseCell((i18n) => i18n._('expected a number in full, since a spreadsheet may have rounded this one'));
  }
  const [, integer, decimals = ''] = FORMS.map((form) => form.exec(typed)).find(Boolean) ?? [];
  if (integer === undefined || /[1-9]/.test(decimals.slice(2))) return NaN;
  return Number(integer.replace(/\D/g, '') + decimals.slice(0, 2).padEnd(2, '0'));
}

export const whole: CellType = {
  read(cell) {
    const number = hundredths(cell, true) / 100;
    return Number.isInteger(number) && number <= MAX_WHOLE
      ? number
      : refuseCell((i18n) => i18n._('expected a whole number from 0 to {max}', { max: MAX_WHOLE }));
  },
  write: (number: number) => number,
};

export const coins: CellType = {
  read(cell) {
    const amount = hundredths(cell);
    return amount <= MAX_COINS * MINOR_UNITS_PER_COIN
      ? amount
      : refuseCell((i18n) => i18n._('expected up to {max} coins, such as 12.50', { max: MAX_COINS }));
  },
  write: (amount: number) => amount / MINOR_UNITS_PER_COIN,
};
