import { useEffect, type RefObject } from 'react';
import { stream } from '#src/data/context.ts';
import { noteActivity } from '#src/domain/session/keep-alive.ts';

// A browser reports a tap for a second or more.
const CHECK_MS = 1000;

/**
 * Counts taps and keys inside a game as activity. The page gets no events for them, and free play never reaches the
 * wallet, so the session would run out in the middle of a game.
 */
export function useFrameActivity(frame: RefObject<HTMLIFrameElement | null>) {
  useEffect(() => {
    const timer = setInterval(() => {
      if (document.activeElement !== frame.current || !(navigator as Partial<Navigator>).userActivation?.isActive)
        return;
      stream.headers = undefined;
      void noteActivity();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [frame]);
}
