import { useEffect } from 'react';
import { raffleEntries, raffleList, type Raffle } from '#contract/rewards/raffles.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { stream } from '#src/data/context.ts';
import { resourceFor, revalidate } from '#src/data/resources.ts';
import { useResources } from '#src/data/use-resource.ts';
import { reload } from '#src/domain/member/fresh-data.ts';
import { useHasAccount } from '#src/domain/member/unread.ts';
import { isInForeground } from '#src/platform/page-activity.ts';
import { siteNow } from '#src/platform/site-clock.ts';

const RESULT_POLL_MS = 10_000;

/** Without a stream, asks for the result again and again, from the time of the draw until it comes. */
export function useAwaitedResult({ drawAt, result }: Raffle) {
  const isDrawn = result !== null;
  useEffect(() => {
    if (isDrawn) return undefined;
    const timer = setInterval(() => {
      if (siteNow() >= drawAt && isInForeground() && !stream.isOpen) revalidate(resourceFor(raffleList, {}), 0);
    }, RESULT_POLL_MS);
    return () => clearInterval(timer);
  }, [drawAt, isDrawn]);
}

/** The member's entries in this raffle, and the state of their request. Visitors and trial accounts have none. */
export function useOwnEntries({ id, result }: Raffle) {
  const hasAccount = useHasAccount();
  const [entries] = useResources(raffleEntries, hasAccount ? [{}] : []);
  const own = entries?.value?.raffles.find(({ raffleId }) => raffleId === id);
  const [isDrawn, isPaid] = [result !== null, Boolean(own?.prize?.paid)];
  // Another screen may have just added entries, and the draw decides the prize.
  useEffect(() => {
    if (hasAccount) revalidate(resourceFor(raffleEntries, {}), 0);
  }, [hasAccount, isDrawn]);
  useEffect(() => {
    if (isPaid) void reload(walletBalance);
  }, [isPaid]);
  return { entries, own };
}
