import { useLocation, useNavigate } from '@tanstack/react-router';
import { useContext, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Failure } from '#contract/core/answer.ts';
import { finishSocialLogin } from '#contract/identity/social.ts';
import { send } from '#src/data/client.ts';
import { forgetAffiliateCode } from '#src/domain/session/affiliate.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { localRefusal } from '#src/domain/forms/refusals.ts';
import { onForeground } from '#src/platform/page-activity.ts';
import { InPopup } from '../access-link.tsx';
import { finishLogin } from '../finish-login.ts';
import { offerPasskey } from '../login/offer-passkey.ts';
import { forgetReferrer } from '#src/domain/session/referrer.ts';
import { forgetAttempt, pendingAttempt, startAttempt } from './social-attempt.ts';

/**
 * When the callback opens in another browser, that browser shows a code (`showCode`) and the app asks for it
 * (`askCode`).
 */
type Stage =
  | { name: 'none' | 'finishing' | 'askCode' }
  | { name: 'showCode'; code: string }
  | { name: 'failed'; failure: Failure };

/** Finishes a social login when the user returns from the provider. */
export function useSocialReturn() {
  const navigate = useNavigate();
  const inPopup = useContext(InPopup);
  const inFlight = useRef(false);
  const { social, socialError } = useLocation().search;
  const [stage, setStage] = useState<Stage>({ name: social ? 'finishing' : 'none' });

  async function finish(code?: string) {
    const attempt = pendingAttempt();
    if (!attempt) throw localRefusal('social.expired');
    const result = await send(finishSocialLogin, { ticket: attempt.ticket, code });
    if (result.state === 'codeRequired') setStage({ name: 'askCode' });
    // A code for an attempt that is still pending here belongs to one that was started elsewhere.
    if (result.state === 'pending') setStage(code ? { name: 'showCode', code } : { name: 'none' });
    if (result.state !== 'done') return;
    forgetAttempt();
    forgetAffiliateCode();
    forgetReferrer();
    if (!inPopup) await navigate({ to: '.', search: { redirect: attempt.destination }, replace: true });
    await finishLogin(result.session, { remember: attempt.remember });
    offerPasskey();
  }

  async function resume(code?: string, errorCode?: string) {
    const attempt = pendingAttempt();
    if (errorCode === 'social.expired' && attempt?.provider === 'line' && !attempt.disableAutoLogin) {
      // A failed LINE auto login returns with a different `state`. LINE's login form still works, so this retries with
      // it.
      return startAttempt({ ...attempt, disableAutoLogin: true });
    }
    if (errorCode) {
      forgetAttempt();
      return setStage({ name: 'failed', failure: { kind: 'refused', code: errorCode } });
    }
    if (attempt) return finish(code);
    return code ? setStage({ name: 'showCode', code }) : undefined;
  }

  const handleReturn = useEffectEvent((onArrival: boolean) => {
    if (inFlight.current || (!onArrival && !pendingAttempt())) return;
    inFlight.current = true;
    Promise.resolve()
      .then(() => resume(social, onArrival ? socialError : undefined))
      .catch((error: unknown) => {
        const failure = asFailure(error);
        if (failure.kind === 'refused') forgetAttempt();
        setStage({ name: 'failed', failure });
      })
      .finally(() => (inFlight.current = false));
  });
  useEffect(() => {
    handleReturn(true);
    return onForeground(() => handleReturn(false));
  }, []);

  function cancel() {
    forgetAttempt();
    setStage({ name: 'none' });
  }
  return { stage, finish, cancel };
}
