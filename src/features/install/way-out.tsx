import { useLingui } from '@lingui/react/macro';
import browser from 'icon:arrow-square-out';
import dots from 'icon:dots-three-bold';
import { buttonClass } from '#src/ui/button.tsx';
import { Note } from '#src/ui/note.tsx';
import { downloadPageUrl } from './copy-link.tsx';
import { Steps } from './steps.tsx';
import { device } from './this-device.ts';

function escapeLink(): string | undefined {
  const url = new URL(downloadPageUrl());
  if (device.hostApp === 'LINE') {
    url.searchParams.set('openExternalBrowser', '1');
    return url.href;
  }
  if (device.system !== 'android') return undefined;
  return `intent://${url.host}${url.pathname}${url.search}#Intent;scheme=${url.protocol.slice(0, -1)};end`;
}

/** Leads from an app's built-in browser to the real one. */
export function WayOut({ hostApp }: { hostApp: string }) {
  const { t } = useLingui();
  const link = escapeLink();
  const steps = [
    { title: t`Tap the menu`, hint: t`The three dots in a corner of the screen`, symbol: dots },
    { title: t`Choose “Open in browser”`, hint: t`Or copy the link, and paste it there`, symbol: browser },
  ];
  return (
    <>
      <Note>{t`Nothing can be installed from inside ${hostApp}. Open this page in your browser first.`}</Note>
      {link && <a href={link} className={buttonClass({ primary: true, wide: true })}>{t`Open in browser`}</a>}
      <Steps steps={steps} />
    </>
  );
}
