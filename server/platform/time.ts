import { tz, tzOffset } from '@date-fns/tz';
import { addDays as addDaysToDate } from 'date-fns/addDays';
import { addHours } from 'date-fns/addHours';
import { formatISO } from 'date-fns/formatISO';
import { min } from 'date-fns/min';
import { parseISO } from 'date-fns/parseISO';
import { subMinutes } from 'date-fns/subMinutes';

export {
  millisecondsInDay as DAY_MS,
  millisecondsInHour as HOUR_MS,
  millisecondsInMinute as MINUTE_MS,
  millisecondsInSecond as SECOND_MS,
} from 'date-fns/constants';

// A calendar day is a `YYYY-MM-DD` text, as in the contract and the database.

let latest = { timeZone: '', second: NaN, day: '' };

/** The calendar day that a moment falls on, in a time zone. That is slow to find, and every bet asks for today's. */
export function dayIn(timeZone: string, moment: Date) {
  const second = Math.floor(moment.getTime() / 1000);
  if (second !== latest.second || timeZone !== latest.timeZone) {
    latest = { timeZone, second, day: formatISO(moment, { representation: 'date', in: tz(timeZone) }) };
  }
  return latest.day;
}

/** Applies a date-fns function to a calendar day. The result does not depend on a time zone. */
export const changeDay = (day: string, change: (date: Date) => Date) =>
  formatISO(change(parseISO(day)), { representation: 'date' });

export const addDays = (day: string, count: number) => changeDay(day, (date) => addDaysToDate(date, count));

/**
 * The first moment of a calendar day in a time zone. Where the clocks change that night, the offsets around it differ.
 * Both are tried, since TZDate's own choice between them depends on the machine's time zone.
 */
export function startOfDay(timeZone: string, day: string): Date {
  const midnight = parseISO(`${day}T00:00Z`);
  const candidates = [-24, 24].map((hours) => subMinutes(midnight, tzOffset(timeZone, addHours(midnight, hours))));
  return min(candidates.filter((candidate) => dayIn(timeZone, candidate) >= day));
}
