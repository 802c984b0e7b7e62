import { millisecondsInDay, millisecondsInHour, millisecondsInMinute } from 'date-fns/constants';

const AGE_UNITS = [
  ['day', millisecondsInDay],
  ['hour', millisecondsInHour],
  ['minute', millisecondsInMinute],
] as const;

/**
 * "12 min ago", in the largest whole unit, or `undefined` under a minute.
 * date-fns's `intlFormatDistance` counts calendar days, so it can call 25 hours "2 days".
 */
export function formatAge(milliseconds: number, locales: Intl.LocalesArgument): string | undefined {
  const [unit, size] = AGE_UNITS.find(([, unitSize]) => milliseconds >= unitSize) ?? [];
  if (!unit || !size) return undefined;
  return new Intl.RelativeTimeFormat(locales, { style: 'short' }).format(-Math.floor(milliseconds / size), unit);
}
