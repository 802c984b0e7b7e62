import { systemStatus } from '#contract/site/system.ts';
import { resourceFor } from '#src/data/resources.ts';
import { savesDataAtom } from '#src/domain/preferences/preferences.ts';
import type { CaughtError } from '#src/features/monitoring/send-reports.ts';
import { store } from '#src/lib/store.ts';
import { router } from './router.ts';

const MOST_HELD = 20;

const caught: CaughtError[] = [];
let isDrawn = false;

function holdError(error: unknown) {
  if (caught.length < MOST_HELD) caught.push([error, router.state.matches.slice(-1)[0]?.fullPath]);
}

/** For an error that React or the start has caught, which reaches no listener. */
export function logError(error: unknown) {
  holdError(error);
  console.error(error);
}

/** Errors are held from the start, since the script that reports them comes late, and only to sampled loads. */
export function holdErrors() {
  addEventListener('error', ({ error }) => holdError(error));
  addEventListener('unhandledrejection', ({ reason }) => holdError(reason));
}

/** A browser that a program drives is no real phone. A back end without the call names no share. */
export function reportIfSampled() {
  if (isDrawn || navigator.webdriver || !navigator.onLine || store.get(savesDataAtom)) return;
  isDrawn = true;
  if (Math.random() * 100 < (resourceFor(systemStatus, {}).state.value?.info.appReportPercent ?? 0)) {
    import('#src/features/monitoring/send-reports.ts').then((late) => late.sendReports(caught)).catch(() => undefined);
  }
}
