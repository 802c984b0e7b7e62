import { useEffect, useState } from 'react';

/** Give the ref to an element, to learn when it has first come within this share of a screen from the view. */
export function useNear(rootMargin = '100%') {
  const [element, ref] = useState<Element | null>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (!element) return undefined;
    const observer = new IntersectionObserver((all) => all.some((one) => one.isIntersecting) && setNear(true), {
      rootMargin,
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element, rootMargin]);
  return [ref, isNear] as const;
}
