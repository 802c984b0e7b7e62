import { renewSession } from '#contract/identity/renew.ts';
import { send } from '#src/data/client.ts';
import { store } from '#src/lib/store.ts';
import { registerMethod } from '#src/platform/display-mode.ts';
import { updateSession, sessionAtom } from './session.ts';

const RENEW_EVERY_MS = 60_000;

let renewedAt = 0;

/** Renews the session, unless that was done a moment ago. */
export async function noteActivity() {
  const token = store.get(sessionAtom)?.token;
  if (!token || Math.abs(Date.now() - renewedAt) < RENEW_EVERY_MS) return;
  renewedAt = Date.now();
  const answer = await send(renewSession, { device: registerMethod() }).catch(() => undefined);
  if (answer && store.get(sessionAtom)?.token === token)
    updateSession({ type: answer.type, firstTimeLogin: answer.firstTimeLogin });
}

/** Renews the session while the user is active. Browsing makes only shared calls, which carry no token. */
export function keepSessionAlive() {
  void noteActivity();
  for (const activity of ['pointerdown', 'keydown']) addEventListener(activity, () => void noteActivity());
}
