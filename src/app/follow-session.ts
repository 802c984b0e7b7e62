import { refused } from '#src/data/client.ts';
import { failureText, refusal } from '#src/domain/failure-text.ts';
import { passwordChangePutOffAtom, popupAtom } from '#src/domain/popups.ts';
import { turnedAway } from '#src/domain/session/guards.ts';
import { amendSession, sessionAtom, sessionExpired } from '#src/domain/session/session.ts';
import { isAgent } from '#contract/roles.ts';
import { store } from '#src/lib/store.ts';
import { setAppBadge } from '#src/platform/app-badge.ts';
import { BRIEF_MS, showToast } from '#src/ui/toast.tsx';
import { router } from './router.ts';

/** Answers what happens to the session, in this tab or in another. A text waits until there is a language for it. */
export function followSession(languageReady: Promise<void>) {
  const tell = (code: Parameters<typeof refusal>[0]) =>
    void languageReady.then(() =>
      showToast(failureText(refusal(code)), 'error', code === 'access.trial_refused' ? BRIEF_MS : undefined),
    );

  store.sub(sessionAtom, () => {
    store.set(passwordChangePutOffAtom, false);
    if (!store.get(sessionAtom)) setAppBadge(0);
    void router.invalidate();
  });
  turnedAway.listen(tell);
  sessionExpired.listen(({ type }) => {
    tell('session.expired');
    // A trial may run out while its player is filling in one of these.
    if (
      /^\/m\/(login|register|forget|agent)\/?$/.test(router.state.location.pathname) ||
      store.get(popupAtom) === 'register'
    )
      return;
    const search = { redirect: router.state.location.href };
    void router.navigate({ to: isAgent(type) ? '/m/agent' : '/m/login', search, replace: true });
  });
  refused.listen(({ code, background }) => {
    if (code !== 'access.password_change_required' || background) return;
    amendSession({ firstTimeLogin: true });
    store.set(passwordChangePutOffAtom, false);
  });
}
