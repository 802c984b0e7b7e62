import { failureText, refusal } from '#src/domain/failure-text.ts';
import { sessionAtom, sessionExpired } from '#src/domain/session/session.ts';
import { store } from '#src/lib/store.ts';
import { showToast } from '#src/ui/toast.tsx';
import { router } from './router.ts';

/** Runs the route guards again whenever the session changes, in this tab or in another. */
export function followSession() {
  store.sub(sessionAtom, () => void router.invalidate());
  sessionExpired.listen(() => {
    const redirect = router.state.location.href;

    showToast(failureText(refusal('session.expired')), 'error');
    void router.navigate({ to: '/m/login', search: { redirect }, replace: true });
  });
}
