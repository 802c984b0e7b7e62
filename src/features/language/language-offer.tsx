import cross from 'icon:x';
import { useLocation } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { languageAtom } from '#src/data/context.ts';
import { failureText } from '#src/domain/failure-text.ts';
import { chooseLanguage, savedLanguage } from '#src/domain/preferences/language.ts';
import { afterHydration } from '#src/lib/hydration.ts';
import { preferredLanguage } from '#src/lib/preferred-language.ts';
import { whenIdle } from '#src/platform/page-activity.ts';
import { settings } from '#src/platform/settings.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';
import { Button, IconButton } from '#src/ui/controls/button.tsx';
import { Prompt, showToast } from '#src/ui/dialogs/toast.tsx';

const KEY = 'language-offered';
const GAME_PATH = '/m/play';

const preferred = preferredLanguage(import.meta.env.SSR ? [] : navigator.languages, settings.languages);
let wasOffered = Boolean(deviceStorage.get(KEY));

const showFailure = () => showToast(failureText({ kind: 'offline' }), 'error');

/** Offers the browser's language, in that language, to someone who has not chosen one. It shows once, on one screen. */
export function LanguageOffer() {
  const current = useAtomValue(languageAtom);
  const path = useLocation({ select: ({ pathname }) => pathname });
  const [isShown, setShown] = useState(false);

  useEffect(() => {
    if (!preferred || preferred === current || wasOffered || savedLanguage() || path === GAME_PATH) return undefined;
    let isWanted = true;
    function show() {
      if (!isWanted || savedLanguage()) return;
      wasOffered = true;
      deviceStorage.set(KEY, '1');
      setShown(true);
    }
    void afterHydration(whenIdle).then(show);
    return () => {
      isWanted = false;
      setShown(false);
    };
  }, [current, path]);

  const texts = preferred && settings.languageOffers[preferred.code];
  if (!preferred || !texts || !isShown) return null;
  return (
    <div lang={preferred.tag} dir={preferred.dir ?? 'ltr'}>
      <Prompt>
        <p>{texts.question}</p>
        <Button primary onClick={() => void chooseLanguage(preferred).catch(showFailure)}>
          {texts.accept}
        </Button>
        <IconButton svg={cross} size={18} label={texts.decline} onClick={() => setShown(false)} />
      </Prompt>
    </div>
  );
}
