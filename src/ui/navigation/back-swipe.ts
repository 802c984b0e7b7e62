import { useEffect, useEffectEvent } from 'react';
import { forward } from '#src/lib/direction.ts';
import { routeFade } from './route-fade.ts';

const SWIPE_PX = 100;
// A swipe from the edge triggers the system's own Back, so it is ignored here.
const EDGE_PX = 32;

const fromEdge = ({ clientX }: Touch) => (forward() > 0 ? clientX : innerWidth - clientX);

/** True where a horizontal drag has another purpose, or where going back would lose typed text. */
function handlesOwnDrag(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target === document.body) return false;
  if (target.matches('dialog, form, input, textarea, .swiper-wrapper')) return true;
  const scrolls = target.scrollWidth > target.clientWidth && /auto|scroll/.test(getComputedStyle(target).overflowX);
  return scrolls || handlesOwnDrag(target.parentElement);
}

/** Goes back on a swipe of more than 100 px the way the page is read. The previous screen then appears without a fade. */
export function useBackSwipe(onBack: () => void) {
  const goBack = useEffectEvent(onBack);
  useEffect(() => {
    const page = document.documentElement;
    let start: Touch | undefined;

    function isFarEnough(touch: Touch | undefined) {
      if (!start || !touch) return false;
      const across = (touch.clientX - start.clientX) * forward();
      return across > SWIPE_PX && Math.abs(touch.clientY - start.clientY) < across / 2;
    }
    function onTouchStart({ touches, target }: TouchEvent) {
      const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
      start = touches.length === 1 && !isZoomed && !handlesOwnDrag(target) ? touches[0] : undefined;
      routeFade.skipsNext = false;
    }
    function onTouchMove({ touches: [touch] }: TouchEvent) {
      routeFade.skipsNext = isFarEnough(touch);
    }
    // While scrolling, Chrome sends only one `touchmove` per 200 ms, so a quick swipe is measured at its end.
    function onTouchEnd({ changedTouches: [touch] }: TouchEvent) {
      routeFade.skipsNext = isFarEnough(touch);
      if (start && routeFade.skipsNext && fromEdge(start) > EDGE_PX && !getSelection()?.toString()) goBack();
      start = undefined;
    }

    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    page.addEventListener('touchstart', onTouchStart, options);
    page.addEventListener('touchmove', onTouchMove, options);
    page.addEventListener('touchend', onTouchEnd, options);
    page.classList.add('back-swipe');
    return () => {
      listening.abort();
      page.classList.remove('back-swipe');
    };
  }, []);
}
