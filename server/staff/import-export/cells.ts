import { normalizeDigits } from '#contract/core/digits.ts';
import { isAllowedLink } from '#contract/core/links.ts';
import { refuseCell, type CellType } from './cell-type.ts';
import { fold, namesIn } from './fold.ts';
import { plainTextAsHtml } from './plain-text-as-html.ts';
import { CHOICE_NAMES } from './usual-names.ts';

const asItIs = (value: string | boolean | string[]) => value;

const upTo = (maxLength: number, cell: string) =>
  cell.length > maxLength
    ? refuseCell((i18n) => i18n._('expected at most {maxLength} characters', { maxLength }))
    : cell;

export const text = (maxLength: number): CellType => ({ read: (cell) => upTo(maxLength, cell), write: asItIs });

export const html = (maxLength: number): CellType => ({
  read: (cell) => upTo(maxLength, plainTextAsHtml(upTo(maxLength, cell))),
  write: asItIs,
});

const unrounded = (cell: string) =>
  /^\d[.,]?\d*E\+\d+$/i.test(cell)
    ? refuseCell((i18n) => i18n._('expected an id, which a spreadsheet has rounded: format the column as text'))
    : cell;

export const code = (maxLength: number): CellType => ({
  read(cell) {
    const id = /^[๐-๙]+$/.test(cell) ? normalizeDigits(cell) : unrounded(cell);
    return id.length <= maxLength && /^[\w.:@-]+$/.test(id)
      ? id
      : refuseCell((i18n) => i18n._('expected up to {maxLength} letters, digits or any of _ . : @ -', { maxLength }));
  },
  write: asItIs,
});

/** Another system's id, which goes back to that system exactly as it came. */
export const providerId: CellType = {
  read: (cell) =>
    /\p{Cc}/u.test(cell) ? refuseCell((i18n) => i18n._('expected an id on one line')) : upTo(128, unrounded(cell)),
  write: asItIs,
};

export const codes: CellType = {
  read: (cell, context) =>
    [...new Set(cell.split(/[\s,;|]+/).filter(Boolean))].map((one) => code(64).read(one, context)),
  write: asItIs,
};

export function oneOf(...choices: string[]): CellType {
  const byName = new Map(
    choices.flatMap((choice) =>
      [fold(choice), ...namesIn(CHOICE_NAMES[choice])].map((name) => [name, choice] as const),
    ),
  );
  return {
    read: (cell) =>
      choices.find((choice) => choice === cell) ??
      byName.get(fold(cell)) ??
      byName.get(fold(cell).replace(/^เกม(ส์)?|games?$/, '')) ??
      refuseCell((i18n) => i18n._('expected one of {choices}', { choices: choices.join(', ') }), 'map'),
    write: asItIs,
    choices,
  };
}

export const link: CellType = {
  read(cell) {
    const address = cell.replace(/^(?=www\.)/i, 'https://');
    return isAllowedLink(address)
      ? address
      : refuseCell((i18n) => i18n._('expected a path in the app, or an https:, mailto:, tel:, line: or tg: link'));
  },
  write: asItIs,
};

export const yesNo: CellType = {
  read(cell) {
    if (/^(true|yes|y|1|๑|✓|✔|จริง|ใช่)$/i.test(cell)) return true;
    return /^(false|no|n|0|๐|เท็จ|ไม่|ไม่ใช่)$/i.test(cell)
      ? false
      : refuseCell((i18n) => i18n._('expected true or false'));
  },
  write: asItIs,
};

/** A list of file names or addresses, separated by line breaks or bars. The files are read in a later step. */
export const pictures: CellType = {
  read: (cell) => cell.split(/\s*[|\n]\s*/).filter(Boolean),
  write: asItIs,
};
