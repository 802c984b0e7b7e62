// The entry of what every visit loads once the app is usable and idle.
import { InstallPrompt } from '#src/features/install/install-prompt.tsx';
import { LanguageOffer } from '#src/features/language/language-offer.tsx';
import { followChanges } from '#src/features/live/follow-changes.ts';
import { prepareForOffline } from '#src/features/offline/prepare-for-offline.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import type { AppRouter } from './create-router.ts';

export function startBackgroundWork(router: AppRouter) {
  prepareForOffline();
  followChanges();
  if (deviceStorage.get('push'))
    import('#src/domain/push/this-device.ts').then((push) => push.followPush(router)).catch(() => undefined);
}

export function Offers() {
  return (
    <>
      <InstallPrompt />
      <LanguageOffer />
    </>
  );
}
