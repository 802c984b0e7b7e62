import dayjs from 'dayjs';
import 'dayjs/locale/th';

/** The date pickers take their names from Day.js, which is bundled with Thai and English. The browser knows the rest. */
export function addCalendarNames(code: string) {
  if (code in dayjs.Ls) return;
  function names(dates: number[], options: Intl.DateTimeFormatOptions) {
    const format = new Intl.DateTimeFormat([code, 'en'], { ...options, calendar: 'gregory', timeZone: 'UTC' });
    return dates.map((date) => format.format(date));
  }
  // The year 2023 began on a Sunday.
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2023, month));
  const days = Array.from({ length: 7 }, (_, day) => Date.UTC(2023, 0, day + 1));
  const locale = {
    ...dayjs.Ls.en,
    name: code,
    months: names(months, { month: 'long' }),
    monthsShort: names(months, { month: 'short' }),
    weekdays: names(days, { weekday: 'long' }),
    weekdaysShort: names(days, { weekday: 'short' }),
    weekdaysMin: names(days, { weekday: 'narrow' }),
  };
  dayjs.locale(locale as ILocale, undefined, true);
}
