import { browserHasPasskeys } from '#src/domain/passkeys/passkeys.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { store } from '#src/lib/store.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';

const DECLINED_KEY = 'passkey-declined';

const onDecline = () => void deviceStorage.set(DECLINED_KEY, '1');

async function offerIfWelcome(password: string | undefined) {
  const session = store.get(sessionAtom);
  if (!session || session.firstTimeLogin || !browserHasPasskeys() || deviceStorage.get(DECLINED_KEY)) return;
  if (!(await PublicKeyCredential.isUserVerifyingPlatformAuthenticatorAvailable())) return;
  const { showPasskeyOffer } = await import('#src/widgets/passkeys/passkey-offer.tsx');
  showPasskeyOffer(session.loginId, { password, onDecline });
}

/** Offers a passkey after a login, on a device that can make one. The login has worked, so a failure is not shown. */
export const offerPasskey = (password?: string) => void offerIfWelcome(password).catch(() => {});
