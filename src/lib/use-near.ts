import { useEffect, useState } from 'react';

/** Give the ref to an element, to learn when it has first come within a screen's height of the view. */
export function useNear() {
  const [element, ref] = useState<Element | null>(null);
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((all) => all.some((one) => one.isIntersecting) && setNear(true), {
      rootMargin: '100%',
    });
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return [ref, isNear] as const;
}
