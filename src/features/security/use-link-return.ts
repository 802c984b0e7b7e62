import { useLingui } from '@lingui/react/macro';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Failure } from '#contract/core/answer.ts';
import type { SocialProvider } from '#contract/core/whitelabel.ts';
import { finishSocialLink, securityInfo, startSocialLink } from '#contract/identity/security.ts';
import { GatewayError, send } from '#src/data/client.ts';
import { sendEncrypted } from '#src/data/send-encrypted.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { reload } from '#src/domain/member/fresh-data.ts';
import { onForeground } from '#src/platform/page-activity.ts';
import { deviceStorage, tabStorage } from '#src/platform/web-storage.ts';
import { leaveScreen } from '#src/ui/dialogs/dialog-history.ts';
import { showToast } from '#src/ui/dialogs/toast.tsx';

const KEY = 'social-link';

const pendingTicket = () => deviceStorage.get(KEY) ?? tabStorage.get(KEY);
const forgetTicket = () => [deviceStorage, tabStorage].forEach((storage) => storage.set(KEY, undefined));

/** Redirects to the provider. The ticket is saved on the device, because the provider's app may return in a new tab. */
export async function startLink(provider: SocialProvider, password: string) {
  const { url, ticket } = await sendEncrypted(startSocialLink, { provider, password });
  if (!deviceStorage.set(KEY, ticket)) tabStorage.set(KEY, ticket);
  await leaveScreen(() => location.assign(url));
}

/**
 * Finishes linking when the member returns. If the callback opened in another browser, it asks for the code shown
 * there.
 */
export function useLinkReturn() {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { social, socialError } = useLocation().search;
  const [asksCode, setAsksCode] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function finish(code?: string) {
    const { state } = await send(finishSocialLink, { ticket: pendingTicket() ?? '', code }).catch((error: unknown) => {
      const { kind, code: cause } = asFailure(error);
      if (kind === 'refused' && cause !== 'social.code_wrong') forgetTicket();
      throw error;
    });
    setAsksCode(state === 'codeRequired');
    if (state !== 'done') return;
    forgetTicket();
    await reload(securityInfo);
    showToast(t`The account is linked.`);
  }

  async function handleCallback() {
    if (social && !pendingTicket()) return navigate({ to: '/m/login', search: { social }, replace: true });
    void navigate({ to: '/m/securityCenter', replace: true });
    if (!socialError) return finish(social);
    forgetTicket();
    throw new GatewayError({ kind: 'refused', code: socialError });
  }

  const handleReturn = useEffectEvent(() => {
    if (social || socialError)
      Promise.resolve()
        .then(handleCallback)
        .catch((error: unknown) => setFailure(asFailure(error)));
    // An abandoned attempt should not show an error when the member opens the screen.
    else if (pendingTicket())
      Promise.resolve()
        .then(() => finish())
        .catch(() => {});
  });
  useEffect(() => {
    handleReturn();
    return onForeground(() => handleReturn());
  }, []);

  function cancel() {
    forgetTicket();
    setAsksCode(false);
  }
  return { asksCode, finish, cancel, error: failure && refusalText(failure) };
}
