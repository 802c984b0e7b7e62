import { useEffect, useRef } from 'react';

/** Give the ref to a sideways scroller, and its selected item stays in the middle. */
export function useCentredSelection<Scroller extends HTMLElement>(selection: unknown) {
  const ref = useRef<Scroller>(null);
  useEffect(() => {
    const scroller = ref.current;
    const item = scroller?.querySelector<HTMLElement>('[aria-current], [aria-pressed="true"]');
    // In the next frame, which has to lay the page out anyway. scrollIntoView would move the page too.
    const frame = requestAnimationFrame(() => {
      if (scroller && item) scroller.scrollLeft = item.offsetLeft - (scroller.clientWidth - item.offsetWidth) / 2;
    });
    return () => cancelAnimationFrame(frame);
  }, [selection]);
  return ref;
}
