import * as v from 'valibot';
import type { Call } from '../core/call.ts';
import { ERROR_NAME, ERRORS_PER_LOAD, FRAME, FRAMES_PER_ERROR, phraseOf } from './app-errors.ts';
import { APP_REPORT_PATH, VITALS } from './measures.ts';

export const Release = v.pipe(v.string(), v.regex(/^[\w.+-]{1,60}$/, 'expected the name of a release'));

const ReportedError = v.object({
  name: v.pipe(v.string(), v.regex(ERROR_NAME, 'expected the name of a class')),
  phrase: v.pipe(v.string(), v.maxLength(200), v.transform(phraseOf)),
  screen: v.pipe(v.string(), v.regex(/^[\w$/.-]{0,80}$/, "expected a route's pattern, without a query")),
  frames: v.pipe(
    v.array(v.pipe(v.string(), v.regex(FRAME, 'expected file:line:column'))),
    v.maxLength(FRAMES_PER_ERROR),
  ),
});

/** The app makes this call only where the status has `info.appReportPercent`. It sends no token, cookie or header. */
export const appReport = {
  method: 'POST',
  path: APP_REPORT_PATH,
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  limit: { hourly: 'own' },
  input: v.object({
    release: Release,
    /** One load of the app may send several reports. Its first one says so, and so does its first with an error. */
    isNewLoad: v.optional(v.boolean(), false),
    isFirstError: v.optional(v.boolean(), false),
    /** In milliseconds, except for CLS. */
    vitals: v.optional(v.object(v.entriesFromList(VITALS, v.optional(v.pipe(v.number(), v.minValue(0))))), {}),
    errors: v.optional(v.pipe(v.array(ReportedError), v.maxLength(ERRORS_PER_LOAD)), []),
  }),
  /** A report is not counted while reports are off, or if this site has not served its release. */
  output: v.object({ counted: v.boolean() }),
} satisfies Call;
