import cross from 'icon:x';
import { useLingui } from '@lingui/react/macro';
import { useLocation } from '@tanstack/react-router';
import { millisecondsInWeek } from 'date-fns/constants';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { START_PATH } from '#contract/site/app-settings.ts';
import { useDownloads } from '#src/domain/site/downloads.ts';
import { openPopup } from '#src/domain/navigation/popups.ts';
import { acceptInstallOffer, installOfferAtom, justInstalledAtom } from '#src/platform/install-offer.ts';
import { settings } from '#src/platform/settings.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import { Button, IconButton } from '#src/ui/controls/button.tsx';
import { Prompt } from '#src/ui/dialogs/toast.tsx';

const SNOOZE_MS = millisecondsInWeek;
const SCROLLED_PX = 300;

let answeredAt = Number(deviceStorage.get('install-answered') ?? 0);

/** Offers to install once the user has scrolled into the lobby, so that it never covers the first screen. */
export function InstallPrompt() {
  const { t } = useLingui();
  const downloads = useDownloads();
  const offer = useAtomValue(installOfferAtom);
  const justInstalled = useAtomValue(justInstalledAtom);
  const atHome = useLocation({ select: ({ pathname }) => pathname === START_PATH });
  const [due, setDue] = useState(false);

  useEffect(() => {
    const check = () => scrollY > SCROLLED_PX && setDue(Math.abs(Date.now() - answeredAt) > SNOOZE_MS);
    check();
    addEventListener('scroll', check, { passive: true });
    return () => removeEventListener('scroll', check);
  }, []);

  function answer(accepted: boolean) {
    answeredAt = Date.now();
    deviceStorage.set('install-answered', String(answeredAt));
    setDue(false);
    if (accepted && offer) void acceptInstallOffer();
    else if (accepted) openPopup('install');
  }

  if (!due || !atHome || !downloads || justInstalled) return null;
  if (!offer && !matchMedia('(pointer: coarse)').matches) return null;
  const { name } = settings;
  return (
    <Prompt>
      <p>{t`Add ${name} to your home screen`}</p>
      <Button primary onClick={() => answer(true)}>{t`Install`}</Button>
      <IconButton svg={cross} size={18} label={t`Not now`} onClick={() => answer(false)} />
    </Prompt>
  );
}
