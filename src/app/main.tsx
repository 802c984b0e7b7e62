import '#src/ui/styles/fonts.css';
import '#src/ui/styles/right-to-left.css';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { languageAtom } from '#src/data/context.ts';
import { keepScreenFresh } from '#src/data/keep-fresh.ts';
import { saveAffiliateCode } from '#src/domain/session/affiliate.ts';
import { startLanguage } from '#src/domain/preferences/language.ts';
import { closePopup } from '#src/domain/navigation/popups.ts';
import { keepSessionAlive } from '#src/domain/session/keep-alive.ts';
import { saveReferrer } from '#src/domain/session/referrer.ts';
import { trackReturnLocation } from '#src/domain/session/return-location.ts';
import { restoreSession } from '#src/domain/session/session.ts';
import { loadSiteStatus } from '#src/domain/site/site-status.ts';
import { followTheme } from '#src/domain/preferences/theme.ts';
import { watchForUpdates } from '#src/features/updates/watch-for-updates.ts';
import { afterHydration } from '#src/lib/hydration.ts';
import { store } from '#src/lib/store.ts';
import { nextTask } from '#src/lib/timing.ts';
import { watchInstallOffers } from '#src/platform/install-offer.ts';
import { labelMissingChunks } from '#src/platform/missing-chunks.ts';
import { whenIdle } from '#src/platform/page-activity.ts';
import { pageState, type PageState } from '#src/platform/page-state.ts';
import { holdTranslation, survivePageTranslation } from '#src/platform/page-translation.ts';
import { ignoreDoubleTaps } from '#src/ui/navigation/double-tap.ts';
import { preloadFonts } from '#src/ui/styles/preload-fonts.ts';
import { App } from './app.tsx';
import { followSession } from './follow-session.ts';
import { hydrate, replayEarlyTap } from './hydrate.tsx';
import { holdErrors, logError, reportIfSampled } from './monitoring.ts';
import { loadIdleCode } from './offers-when-idle.tsx';
import { keepPopupsInHistory } from './popup-history.ts';
import { router } from './router.ts';

// The boot script handles this event by showing an error with a retry button, instead of a blank page.
function reportStartFailure(error: unknown) {
  dispatchEvent(new Event('lantern:start-failed'));
  logError(error);
  reportIfSampled();
}

const ROOT_OPTIONS = { onUncaughtError: reportStartFailure, onCaughtError: logError };

/** Brings in what only the device knows. */
function startOnDevice() {
  followTheme();
  watchInstallOffers();
  keepPopupsInHistory();
  const language = startLanguage();
  const session = restoreSession();
  followSession(language);
  return { language, session };
}

async function startFromShell(root: HTMLElement) {
  // The language starts first, because every request includes it. The status delays rendering, but not requests.
  const { language, session } = startOnDevice();
  // A language's name is in its own script, so it selects that script's fonts.
  preloadFonts(store.get(languageAtom).name);
  await Promise.all([language, loadSiteStatus(), session, router.load()]);
  // A transition renders in slices, so the page stays responsive.
  startTransition(() => createRoot(root, ROOT_OPTIONS).render(<App router={router} />));
}

async function startFromPage(root: HTMLElement, state: PageState) {
  await Promise.all([hydrate(root, state, ROOT_OPTIONS), loadSiteStatus()]);
  const { language, session } = await afterHydration(startOnDevice);
  // If the user's language fails to load, the page stays in the one that it came in.
  language.catch(() => undefined);
  await session;
  await nextTask();
  replayEarlyTap();
}

async function start(root: HTMLElement) {
  const allowTranslation = pageState && holdTranslation(root);
  await nextTask();
  holdErrors();
  labelMissingChunks();
  saveAffiliateCode();
  saveReferrer();
  trackReturnLocation(router);
  keepScreenFresh();
  ignoreDoubleTaps();
  survivePageTranslation(root);
  await (pageState ? startFromPage(root, pageState).finally(allowTranslation) : startFromShell(root));
  router.subscribe('onBeforeNavigate', ({ pathChanged }) => pathChanged && closePopup());

  await whenIdle();
  keepSessionAlive();
  watchForUpdates();
  reportIfSampled();
  // If this does not load, the app works as it does with a gateway that has no stream, and saves only what it shows.
  loadIdleCode()
    .then((idle) => idle.startBackgroundWork(router))
    .catch(() => undefined);
}

const root = document.getElementById('root');
// The boot script sets `data-halted` in a browser that is too old.
if (root && !document.documentElement.dataset.halted) start(root).catch(reportStartFailure);
