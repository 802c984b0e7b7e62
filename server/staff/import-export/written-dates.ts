import { normalizeDigits } from '#contract/core/digits.ts';
import { DAY_MS } from '#server/platform/time.ts';
import type { DateOrder } from './import-options.ts';

/** The year is as it was written, perhaps in the Buddhist era or with two digits. */
export interface Day {
  year: number;
  month: number;
  day: number;
  /** Set where a date such as 01/02/2027 has to be read in this order to give this day. */
  order?: DateOrder;
}

export interface WrittenDate {
  /** One reading, or one for each order. They may name days that do not exist. */
  days: Day[];
  /** Hours, minutes, seconds and milliseconds. */
  clock?: number[];
  offset?: string;
}

const MAX_LENGTH = 100;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const namesOf = (locale: string, options: Intl.DateTimeFormatOptions, dates: number[]) => {
  const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  return dates.map((date) => format.format(date).toLowerCase().replaceAll('.', ''));
};
const FIRSTS = Array.from({ length: 12 }, (_, month) => Date.UTC(2000, month, 1));
const MONTHS = new Map([
  ['sept', 9],
  ...['en-US', 'th'].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) =>
      namesOf(locale, { month }, FIRSTS).map((name, index) => [name, index + 1] as const),
    ),
  ),
] as const);

const WEEKDAY =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|(?:วัน)?(?:จันทร์|อังคาร|พุธ|พฤหัส(?:บดี)?|ศุกร์|เสาร์|อาทิตย์)(?:ที่)?|วันที่)[ ,]*/;
const FILLERS = /[พค]\.? ?ศ\.?|เวลา|เดือน|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|at)\b|,(?!\d+$)/g;
const CLOCK =
  /(?:(?<=\d)t| )(\d\d?)(?:[:.](\d\d)(?::(\d\d)(?:\.(\d+))?)?|(?= ?[ap]))(?: ?([ap])\.?m\.?| ?น\.?)?(?: ?(z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?)$/;

/** A spreadsheet's date, which has no time zone. One at midnight stands for the whole day. */
export function spreadsheetDate(time: number) {
  const written = new Date(Math.round(time / 1000) * 1000).toISOString();
  return written.slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** Beside a Thai month, 69 is 2569. A year below 43 would be in the last century in that era, so 27 is 2027. */
function fullYear(year: string, isThai = false) {
  const number = Number(year);
  if (year.length > 2) return number;
  return number < 43 ? 2000 + number : isThai && number >= 60 ? 2500 + number : number;
}

function withMonthName(text: string): Day[] {
  const name = /[a-zก-๎](?:[a-zก-๎. ]*[a-zก-๎])?/.exec(text)?.[0] ?? '';
  const month = MONTHS.get(name.replace(/[. ]/g, ''));
  const [, first = '', second = ''] = /^[ ./-]*(\d+)[ .,/-]+(\d+)$/.exec(text.replace(name, ' ')) ?? [];
  const [year, day] = first.length === 4 ? [first, second] : [second, first];
  if (!month || ![2, 4].includes(year.length)) return [];
  return [{ year: fullYear(year, /[ก-๎]/.test(name)), month, day: Number(day) }];
}

function inDigits(text: string): Day[] {
  const [, year, month, day] =
    /^(\d{4})[ ./-](\d\d?)[ ./-](\d\d?)$/.exec(text) ?? /^(2[05]\d\d)([01]\d)(\d\d)$/.exec(text) ?? [];
  if (year) return [{ year: Number(year), month: Number(month), day: Number(day) }];
  // 27-04-15 may start with its year.
  const [, a, b, last] = /^(\d\d?)[ ./-](\d\d?)[ ./-](\d{4}|(?<=[./])\d\d)$/.exec(text) ?? [];
  if (!last) return [];
  const [first, second] = [Number(a), Number(b)];
  if (first === second) return [{ year: fullYear(last), month: first, day: first }];
  return [
    { year: fullYear(last), month: second, day: first, order: 'day-first' },
    { year: fullYear(last), month: first, day: second, order: 'month-first' },
  ];
}

function clockOf([, hours, minutes = '0', seconds = '0', fraction = '', half, utc, sign, ...offset]: RegExpExecArray) {
  const hour = half && Number(hours) <= 12 ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const [offsetHours = '', offsetMinutes = '00'] = offset;
  return {
    clock: [hour, Number(minutes), Number(seconds), Number(fraction.slice(0, 3).padEnd(3, '0'))],
    offset: sign ? `${sign}${offsetHours.padStart(2, '0')}:${offsetMinutes}` : utc && 'UTC',
  };
}

/** Splits a date, as people write it in English or Thai, into its parts. */
export function splitDate(cell: string): WrittenDate {
  if (cell.length > MAX_LENGTH) return { days: [] };
  const typed = cell.split(/\s+/).map(normalizeDigits).join(' ').toLowerCase();
  if (/^[3-7]\d{4}(?:[.,]\d+)?$/.test(typed)) {
    return splitDate(spreadsheetDate(SPREADSHEET_EPOCH + Number(typed.replace(',', '.')) * DAY_MS));
  }
  const text = typed
    .replace(WEEKDAY, '')
    .replace(FILLERS, ' ')
    .replace(/\p{Pd}/gu, '-')
    .replace(/ +/g, ' ')
    .trim();
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index).replace(/ ?([/-]) ?/g, '$1');
  return { days: /[a-zก-๎]/.test(date) ? withMonthName(date) : inDigits(date), ...(clock && clockOf(clock)) };
}
