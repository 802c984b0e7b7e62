import { useEffect, useEffectEvent } from 'react';
import { routeFade } from './route-fade.ts';

const SWIPE_PX = 100;
// The system goes back by itself from the edge, and must not be doubled.
const EDGE_PX = 32;

/** Where a sideways drag means something else, or would lose what was typed. */
function ownsDrag(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target === document.body) return false;
  if (target.matches('dialog, form, input, textarea, .swiper-wrapper')) return true;
  const scrolls = target.scrollWidth > target.clientWidth && /auto|scroll/.test(getComputedStyle(target).overflowX);
  return scrolls || ownsDrag(target.parentElement);
}

/** A drag to the right of over 100 px goes back, and the screen that it brings does not fade in. */
export function useBackSwipe(onBack: () => void) {
  const goBack = useEffectEvent(onBack);
  useEffect(() => {
    const page = document.documentElement;
    let start: Touch | undefined;
    let isFarEnough = false;

    function begin({ touches, target }: TouchEvent) {
      const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
      start = touches.length === 1 && !isZoomed && !ownsDrag(target) ? touches[0] : undefined;
      routeFade.skipsNext = isFarEnough = false;
    }
    function follow({ touches: [touch] }: TouchEvent) {
      if (!start || !touch) return;
      const across = touch.clientX - start.clientX;
      isFarEnough = across > SWIPE_PX && Math.abs(touch.clientY - start.clientY) < across / 2;
      routeFade.skipsNext = isFarEnough;
    }
    function end() {
      if (start && isFarEnough && start.clientX > EDGE_PX && !getSelection()?.toString()) goBack();
      start = undefined;
    }

    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    page.addEventListener('touchstart', begin, options);
    page.addEventListener('touchmove', follow, options);
    page.addEventListener('touchend', end, options);
    return () => listening.abort();
  }, []);
}
