import { useHydrated } from '@tanstack/react-router';
import { useEffect } from 'react';
import { passkeyList } from '#contract/identity/passkey-list.ts';
import { useResources } from '#src/data/use-resource.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import { rememberedLogin } from '../session/remembered-login.ts';
import { useSiteStatus } from '../site/site-status.ts';

const SEEN_KEY = 'passkey-seen';

export const loadCeremonies = () => import('./ceremonies.ts');

/** The boot script decides this, so that a page from the gateway knows it before its first paint. */
export const browserHasPasskeys = () => document.documentElement.hasAttribute('data-passkeys');

/** Whether someone with a passkey has been logged in on this device. */
export const hasSeenPasskey = () => Boolean(deviceStorage.get(SEEN_KEY));

/** Call it when the member turns out to have a passkey. It erases a password that "Remember me" stored earlier. */
export async function notePasskey() {
  deviceStorage.set(SEEN_KEY, '1');
  const saved = await rememberedLogin.read();
  if (saved && !saved.hasPasskey) await rememberedLogin.write({ ...saved, password: '', hasPasskey: true });
}

const usePasskeyOrigins = () => useSiteStatus().value?.info.passkeyOrigins;

/** Whether passkeys work in this browser, at this address. Until hydration it says only whether the site has them. */
export function useOffersPasskeys() {
  const origins = usePasskeyOrigins();
  if (!useHydrated() || !origins) return Boolean(origins);
  return browserHasPasskeys() && (origins.length === 0 || origins.includes(location.origin));
}

export const worksHere = ({ host }: { host: string }) => `.${location.hostname}`.endsWith(`.${host}`);

/** The member's passkeys. There is no `list` unless it is wanted and the site has passkeys. */
export function usePasskeys(isWanted: boolean) {
  const [list] = useResources(passkeyList, usePasskeyOrigins() && isWanted ? [{}] : []);
  const hasPasskey = Boolean(list?.value?.passkeys.some(worksHere));
  const isCertain = hasPasskey && list?.confirmed;
  useEffect(() => {
    if (isCertain) void notePasskey();
  }, [isCertain]);
  return { list, hasPasskey };
}
