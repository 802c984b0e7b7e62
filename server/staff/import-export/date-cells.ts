import { TZDate } from '@date-fns/tz';
import { refuseCell, type CellType } from './cell-type.ts';
import type { DateOrder } from './import-options.ts';
import { splitDate, type Day } from './written-dates.ts';

const BUDDHIST_ERA = 543;

const isBuddhist = ({ year }: Day) => year > 2400;
const yearOf = (day: Day) => (isBuddhist(day) ? day.year - BUDDHIST_ERA : day.year);
const midnightOf = (day: Day) => new Date(Date.UTC(yearOf(day), day.month - 1, day.day));

function exists(day: Day) {
  const date = midnightOf(day);
  return (
    day.year >= 1970 && yearOf(day) >= 1970 && date.getUTCMonth() === day.month - 1 && date.getUTCDate() === day.day
  );
}

/** The order that a date proves: it can be read only one way, or its year is Buddhist, which is written day first. */
export function orderShownBy(cell: string): DateOrder | undefined {
  const [day, other] = splitDate(cell).days.filter(exists);
  return day && (!other || isBuddhist(day)) ? day.order : undefined;
}

const impossible = () => refuseCell((i18n) => i18n._('expected a day and a time that exist'));

// English without a region would put the month first.
const inWords = (day: Day, locale: string) =>
  new Intl.DateTimeFormat(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'long', timeZone: 'UTC' }).format(
    midnightOf(day),
  );

function chooseDay(days: Day[], dateOrder: DateOrder | undefined): Day {
  if (days.length === 0) refuseCell((i18n) => i18n._('expected a date, such as 2027-01-31 18:00 or 31 Jan 2027'));
  if (days.some(({ year }) => year < 100)) refuseCell((i18n) => i18n._('expected a year with four digits'));
  const possible = days.filter(exists);
  if (possible.length === 0) impossible();
  const [day, other] = possible.filter(({ order }) => !order || !dateOrder || order === dateOrder);
  if (!day) refuseCell((i18n) => i18n._('expected a date in the order {order}', { order: dateOrder ?? '' }), 'dates');
  if (!other) return day;
  return refuseCell(
    (i18n) =>
      i18n._(
        'expected a date with one reading, not {dayFirst} (--dates day-first) or {monthFirst} (--dates month-first)',
        {
          dayFirst: inWords(day, i18n.locale),
          monthFirst: inWords(other, i18n.locale),
        },
      ),
    'dates',
  );
}

/** A day alone means its first moment, or with `atEnd` its last. */
export const moment = ({ atEnd = false } = {}): CellType => ({
  isDate: true,
  read(cell, { timeZone, dateOrder }) {
    const { days, clock, offset } = splitDate(cell);
    const day = chooseDay(days, dateOrder);
    const [hours = 0, minutes = 0, seconds = 0, ms = 0] = clock ?? (atEnd ? [23, 59, 59, 999] : []);
    // 24:00 is the end of the day.
    if (minutes > 59 || seconds > 59 || hours * 3600 + minutes * 60 + seconds > 24 * 3600) impossible();
    const time = new TZDate(
      yearOf(day),
      day.month - 1,
      day.day,
      hours,
      minutes,
      seconds,
      ms,
      offset ?? timeZone,
    ).getTime();
    return Number.isNaN(time) ? impossible() : new Date(time);
  },
  write: (date: Date, timeZone) => new TZDate(date, timeZone).toISOString(),
});
