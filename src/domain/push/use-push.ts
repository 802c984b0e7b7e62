import { useLingui } from '@lingui/react/macro';
import { useRouter } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import { choosePushTopic, pushSettings } from '#contract/push/push.ts';
import type { PushTopic } from '#contract/push/topics.ts';
import { send } from '#src/data/client.ts';
import { languageAtom } from '#src/data/context.ts';
import { useResources } from '#src/data/use-resource.ts';
import { store } from '#src/lib/store.ts';
import { device } from '#src/platform/this-device.ts';
import { replaceSavedCopy } from '../member/fresh-data.ts';
import { useHasAccount } from '../member/unread.ts';
import { openPopup } from '../navigation/popups.ts';
import { sessionAtom } from '../session/session.ts';
import { useDownloads } from '../site/downloads.ts';
import { canPush, pushStateAtom, turnOnPush } from './this-device.ts';

const FIRST_IOS_WITH_PUSH = 16;

export async function chooseTopic(topic: PushTopic, isOn: boolean) {
  const token = store.get(sessionAtom)?.token;
  const saved = await send(choosePushTopic, { topic, isOn, language: store.get(languageAtom).code });
  if (store.get(sessionAtom)?.token === token) await replaceSavedCopy(pushSettings, {}, saved);
}

/** What the member's device can do about notifications. `settings` is undefined where nothing can be offered. */
export function usePush() {
  const { t } = useLingui();
  const router = useRouter();
  const { owner, permission } = useAtomValue(pushStateAtom);
  const userName = useAtomValue(sessionAtom)?.userName;
  // An iPhone gives notifications only to an installed app, and an installed app has no downloads.
  const needsInstall =
    Boolean(useDownloads()) && device.system === 'ios' && (device.safariVersion ?? Infinity) >= FIRST_IOS_WITH_PUSH;
  const [settings] = useResources(pushSettings, useHasAccount() && (needsInstall || canPush()) ? [{}] : []);
  const isBlocked = !needsInstall && permission === 'denied';
  const blocked = isBlocked && t`Notifications are blocked. Allow them in your browser’s or phone’s settings.`;
  return {
    settings,
    isOn: permission === 'granted' && owner === userName,
    isBlocked,
    /** What stands in the way, if anything does. */
    hint: needsInstall ? t`On this device, notifications need the installed app.` : blocked,
    /** Resolves with whether notifications are now on. */
    async turnOn(this: void) {
      if (!needsInstall) return turnOnPush(router, settings?.value?.publicKey ?? '');
      openPopup('install');
      return false;
    },
  };
}
