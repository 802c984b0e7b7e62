import { useLingui } from '@lingui/react/macro';
import { Link, useRouterState } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { memberInfo } from '#contract/identity/member.ts';
import { useResource } from '#src/data/use-resource.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { shownPopupAtom } from '#src/domain/navigation/popups.ts';
import { loadCeremonies, useOffersPasskeys, usePasskeys } from '#src/domain/passkeys/passkeys.ts';
import { isAccessPage } from '#src/domain/session/return-location.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { store } from '#src/lib/store.ts';
import { Button, buttonClass } from '#src/ui/controls/button.tsx';
import { FieldError } from '#src/ui/controls/field.tsx';
import { offerAtom, Prompt, showToast } from '#src/ui/dialogs/toast.tsx';
import styles from './passkey-offer.module.css';

/** The offer holds the password, so it must not stay up on a phone that was put down. */
const LIFETIME_MS = 300_000;
const SECURITY_PATH = '/m/securityCenter';
const UNSUITED_PATHS = new Set(['/m/play', SECURITY_PATH]);

interface Offer {
  /** The one that was just typed, if the login took one. */
  password: string | undefined;
  onDecline: () => void;
}

const close = () => store.set(offerAtom, undefined);

function Question({ password, onDecline }: Offer) {
  const { t } = useLingui();
  const { list, hasPasskey } = usePasskeys(useOffersPasskeys());
  const info = useResource(memberInfo, {}).value;
  const { busy, run, error } = useAction();
  const add = () =>
    run(async () => {
      await (await loadCeremonies()).create(password ?? '');
      close();
      showToast(t`Your passkey is saved.`);
    });
  function decline() {
    onDecline();
    close();
  }
  if (!list?.confirmed || hasPasskey || !info) return null;
  return (
    <div className={styles.offer}>
      <Prompt>
        <p>{t`Log in with your fingerprint, face or screen lock.`}</p>
        {error && <FieldError>{error}</FieldError>}
        <Button onClick={decline}>{t`Do not ask again`}</Button>
        {password === undefined && info.hasPassword ? (
          <Link to={SECURITY_PATH} className={buttonClass({ primary: true })}>{t`Add a passkey`}</Link>
        ) : (
          <Button primary busy={busy} onClick={add}>{t`Add a passkey`}</Button>
        )}
      </Prompt>
    </div>
  );
}

/** It shows on the screen where the login lands, once no popup is open, and goes when the member moves on. */
function PasskeyOffer({ loginId, ...offer }: Offer & { loginId: string }) {
  const pathname = useRouterState({ select: ({ resolvedLocation }) => resolvedLocation?.pathname ?? '' });
  const [landing, setLanding] = useState('');
  if (!landing && pathname && !isAccessPage({ pathname })) setLanding(pathname);
  const hasPopup = Boolean(useAtomValue(shownPopupAtom));
  const hasLeft = Boolean(landing) && pathname !== landing;
  const isOver = useAtomValue(sessionAtom)?.loginId !== loginId || hasLeft || UNSUITED_PATHS.has(landing);
  useEffect(() => {
    const timer = setTimeout(close, isOver ? 0 : LIFETIME_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return landing && !isOver && !hasPopup && <Question {...offer} />;
}

export const showPasskeyOffer = (loginId: string, offer: Offer) =>
  store.set(offerAtom, <PasskeyOffer key={loginId} loginId={loginId} {...offer} />);
