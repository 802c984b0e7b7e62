import { onCLS, onFCP, onINP, onLCP, onTTFB } from 'web-vitals';
import type { InputOf } from '#contract/core/call.ts';
import { ERRORS_PER_LOAD, type AppError } from '#contract/monitoring/app-errors.ts';
import type { appReport } from '#contract/monitoring/app-report.ts';
import { APP_REPORT_PATH, type Vital } from '#contract/monitoring/measures.ts';
import { gatewayAddress, settings } from '#src/platform/settings.ts';
import { describeError } from './describe-error.ts';

const ERROR_CHECK_MS = 10_000;

export type CaughtError = [error: unknown, screen: string | undefined];

/** Not through the client, whose failures tell the user that they are offline. A report that fails is dropped. */
function post(report: InputOf<typeof appReport>) {
  fetch(gatewayAddress(APP_REPORT_PATH), {
    method: 'POST',
    body: JSON.stringify(report),
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    keepalive: true,
  }).catch(() => undefined);
}

/** Reports this load: each vital once, when the page is hidden, and each error within seconds. It drains `caught`. */
export function sendReports(caught: CaughtError[]) {
  const seenVitals = new Set<Vital>();
  const seenErrors = new Set<string>();
  let vitals: Partial<Record<Vital, number>> = {};
  let isNewLoad = true;

  function takeErrors() {
    const errors: AppError[] = [];
    for (const [thrown, screen = ''] of caught.splice(0)) {
      const error = describeError(thrown, screen, location.origin);
      const key = JSON.stringify(error);
      if (!error || seenErrors.has(key) || seenErrors.size >= ERRORS_PER_LOAD) continue;
      seenErrors.add(key);
      errors.push(error);
    }
    return errors;
  }

  function flush() {
    if (!navigator.onLine) return;
    const errors = takeErrors();
    const hasVitals = document.visibilityState === 'hidden' && (isNewLoad || Object.keys(vitals).length > 0);
    if (errors.length === 0 && !hasVitals) return;
    const isFirstError = errors.length > 0 && errors.length === seenErrors.size;
    post({ release: settings.release, isNewLoad, isFirstError, vitals, errors });
    [vitals, isNewLoad] = [{}, false];
  }

  for (const observe of [onLCP, onINP, onCLS, onFCP, onTTFB]) {
    observe(({ name, value }) => {
      if (!seenVitals.has(name)) vitals[name] = value;
      seenVitals.add(name);
    });
  }
  // The library listens while the event is captured, so its last values are in by now.
  addEventListener('visibilitychange', flush);
  setInterval(flush, ERROR_CHECK_MS);
  flush();
}
