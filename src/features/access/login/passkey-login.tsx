import fingerprint from 'icon:fingerprint';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent } from 'react';
import type { Assertion } from '#contract/identity/webauthn.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { withHumanCheck } from '#src/domain/forms/use-captcha.ts';
import { browserHasPasskeys, hasSeenPasskey, loadCeremonies, notePasskey } from '#src/domain/passkeys/passkeys.ts';
import { useDeviceState } from '#src/lib/use-device-state.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { FieldError } from '#src/ui/controls/field.tsx';
import { Icon } from '#src/ui/icon.tsx';
import styles from '../access.module.css';
import { finishLogin } from '../finish-login.ts';
import { sendWithRetryKey } from '../unanswered.ts';

const isUsernameField = (target: EventTarget | null) =>
  target instanceof Element && target.matches('[autocomplete$=webauthn]');

/**
 * Puts passkeys among the username field's suggestions. On a device that has seen none, this waits until the field is
 * used, so that most visits load nothing for it. After each try it waits for that again.
 */
function useAutofill(isPaused: boolean, onPicked: (assertion: Assertion) => void) {
  const [isWanted, setWanted] = useDeviceState(
    () => hasSeenPasskey() || isUsernameField(document.activeElement),
    false,
  );
  const picked = useEffectEvent(onPicked);
  useEffect(() => {
    const want = ({ target }: Event) => isUsernameField(target) && setWanted(true);
    const events = ['focusin', 'pointerdown'];
    for (const name of events) addEventListener(name, want);
    return () => events.forEach((name) => removeEventListener(name, want));
  }, [setWanted]);
  useEffect(() => {
    if (!isWanted || isPaused || !browserHasPasskeys()) return undefined;
    const controller = new AbortController();
    void loadCeremonies()
      .then(({ signFromAutofill }) => signFromAutofill(controller.signal))
      .catch(() => undefined)
      .then((assertion) => {
        if (controller.signal.aborted) return;
        setWanted(false);
        if (assertion) picked(assertion);
      });
    return () => controller.abort();
  }, [isWanted, isPaused, setWanted]);
}

/** `remember` keeps the session across restarts. `savesForm` also saves the username to prefill the next login. */
export function PasskeyLogin({ remember, savesForm }: { remember: boolean; savesForm: boolean }) {
  const { t } = useLingui();
  const { busy, run, error } = useAction();
  const logIn = (picked?: Assertion) =>
    run(async () => {
      const { signForLogin, sendLogin } = await loadCeremonies();
      const assertion = picked ?? (await signForLogin());
      const grant = await sendWithRetryKey('login', ({ idempotencyKey: attemptKey }) =>
        withHumanCheck((proof) => sendLogin({ ...assertion, ...proof, remember, attemptKey })),
      );
      const form = { type: 'username', username: grant.userName, password: '', countryDialingCode: '' } as const;
      await finishLogin(grant, { remember, form: savesForm ? form : undefined });
      await notePasskey();
    });
  useAutofill(busy, logIn);
  return (
    <div className={styles.passkey}>
      <Button wide busy={busy} onClick={() => logIn()}>
        <Icon svg={fingerprint} size={22} />
        <span>{t`Log in with a passkey`}</span>
      </Button>
      {error && <FieldError>{error}</FieldError>}
    </div>
  );
}
