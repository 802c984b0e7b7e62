import { useEffect, useState } from 'react';
import type { Failure } from '#contract/core/answer.ts';
import { store } from '#src/lib/store.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { hasJustReloaded } from './policy-nonce.ts';

/** How long a launch may take before the saved game opens in its place. */
const PATIENCE_MS = { good: 2500, bad: 500 };

/** The gateway has said no, as opposed to being out of reach or out of order. */
export const isRefusal = (failure: Failure | undefined) =>
  failure?.kind === 'refused' && failure.code !== 'server.error';

/**
 * Decides whether free play runs from the saved game. Once it does, a launch that arrives late does not interrupt it,
 * but a refusal does.
 */
export function usePractice(isPossible: boolean, isLaunched: boolean, failure: Failure | undefined) {
  const [hasWaited, setHasWaited] = useState(false);
  const [isChosen, setIsChosen] = useState(false);
  useEffect(() => {
    const isBad = store.get(connectivityAtom) !== 'online' || hasJustReloaded();
    const timer = setTimeout(() => setHasWaited(true), isBad ? PATIENCE_MS.bad : PATIENCE_MS.good);
    return () => clearTimeout(timer);
  }, []);
  if (!isChosen && isPossible && !isLaunched && !isRefusal(failure) && (hasWaited || failure)) setIsChosen(true);
  return { isPractising: isChosen && isPossible && !isRefusal(failure), practise: () => setIsChosen(true) };
}
