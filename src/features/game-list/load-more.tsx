import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useRef } from 'react';
import { Button } from '#src/ui/button.tsx';

const LOOK_AHEAD = '400px';

/** Presses itself when it scrolls near. */
export function LoadMore({ onLoad }: { onLoad: () => void }) {
  const { t } = useLingui();
  const button = useRef<HTMLButtonElement>(null);
  const load = useEffectEvent(onLoad);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && load(), {
      rootMargin: LOOK_AHEAD,
    });
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, []);
  return <Button ref={button} onClick={onLoad}>{t`Load more`}</Button>;
}
