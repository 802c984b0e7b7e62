import { DAY_MS, HOUR_MS } from '#server/platform/time.ts';

/** The URL of a picture under `media/`. */
export type Media = (path: string) => string;

const BANGKOK_OFFSET_MS = 7 * HOUR_MS;

/** Dates counted from the present month, so that a start in a later month renews the demo. */
export function demoCalendar(now: Date) {
  const monthStart = (ahead: number) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + ahead) - BANGKOK_OFFSET_MS;
  return {
    daysBefore: (days: number) => new Date(monthStart(0) - days * DAY_MS),
    endOfMonth: (ahead: number) => new Date(monthStart(ahead + 1) - 1),
  };
}
export type Calendar = ReturnType<typeof demoCalendar>;
