import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { cashierInfo } from '#contract/cashier/cashier.ts';
import { saferPlay } from '#contract/cashier/safer-play.ts';
import { isRegistered } from '#contract/identity/roles.ts';
import { credentialsAtom } from '#src/data/context.ts';
import { resourceFor, revalidate } from '#src/data/resources.ts';
import { memberKey, readCopy, writeCopy } from '#src/data/saved-copies.ts';
import { store } from '#src/lib/store.ts';
import { waitAtMost } from '#src/lib/timing.ts';
import { STORAGE_TIMEOUT_MS } from '#src/platform/database.ts';
import { siteNow } from '#src/platform/site-clock.ts';
import { sessionAtom } from '../session/session.ts';

const refusalKey = (owner = '') => memberKey(owner, 'refused-for-break');

/** A refusal does not say when the break ends, so it counts until the gateway next gives the member's settings. */
export function rememberBreakRefusal() {
  const owner = store.get(credentialsAtom)?.owner;
  if (owner) void writeCopy(refusalKey(owner), Date.now(), true, () => store.get(credentialsAtom)?.owner === owner);
}

/** Asks the gateway for the member's break, which may have begun on another device. A trial account has none. */
export function refreshKnownBreak() {
  const session = store.get(sessionAtom);
  if (session && isRegistered(session.type)) revalidate(resourceFor(saferPlay, {}));
}

/** Whether anything saved on this device shows the member to be on a break. It is undefined while that is being read. */
export function useIsOnKnownBreak(): boolean | undefined {
  const owner = useAtomValue(credentialsAtom)?.owner;
  const [settings, cashier] = [resourceFor(saferPlay, {}), resourceFor(cashierInfo, {})];
  const copies = [useAtomValue(settings.atom), useAtomValue(cashier.atom)];
  const [read, setRead] = useState<{ owner?: string; refusedAt?: number }>();
  useEffect(() => {
    void Promise.all([
      waitAtMost(readCopy(refusalKey(owner)), STORAGE_TIMEOUT_MS),
      settings.hasCopyWithin(Infinity),
      cashier.hasCopyWithin(Infinity),
    ]).then(([refusal]) => setRead({ owner, refusedAt: refusal?.requestedAt }));
  }, [owner, settings, cashier]);

  if (!read || read.owner !== owner) return undefined;
  // Nothing shortens a break, so even an old copy of one still holds.
  if (copies.some(({ value }) => (value?.break?.until ?? 0) > siteNow())) return true;
  return (read.refusedAt ?? 0) > Math.max(...copies.map(({ requestedAt = 0 }) => requestedAt));
}
