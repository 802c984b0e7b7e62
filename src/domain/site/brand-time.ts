import { settings } from '#src/platform/settings.ts';
import { siteNow } from '#src/platform/site-clock.ts';

const FIELDS = {
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
} as const;

// `@date-fns/tz` asks for the zone's `longOffset`, which Chrome has only from 95.
function createFormat() {
  try {
    return new Intl.DateTimeFormat('en-US', { ...FIELDS, timeZone: settings.timeZone });
  } catch {
    // The browser does not know this time zone, so the device's own zone is used.
    return new Intl.DateTimeFormat('en-US', FIELDS);
  }
}

let format: Intl.DateTimeFormat | undefined;

function inBrandZone(moment: number) {
  const parts = (format ??= createFormat()).formatToParts(moment);
  return (field: Intl.DateTimeFormatPartTypes) => parts.find(({ type }) => type === field)?.value;
}

/**
 * The date in the brand's time zone, as a local `Date` at noon. Noon exists on every day, even when the clocks change.
 */
export function brandDay(moment: number) {
  const part = inBrandZone(moment);
  return new Date(Number(part('year')), Number(part('month')) - 1, Number(part('day')), 12);
}

// date-fns formats in the device's zone, where this time may not exist on the day that daylight saving starts.
export function clockTime(moment: number) {
  const part = inBrandZone(moment);
  return `${part('hour')}:${part('minute')}`;
}

export const siteYear = () => Number(inBrandZone(siteNow())('year'));
