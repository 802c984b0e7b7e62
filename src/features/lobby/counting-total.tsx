import { useEffect, useRef, useState } from 'react';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { prefersReducedMotion } from '#src/platform/page-activity.ts';

const COUNT_MS = 1500;

/** Animates from the previous total to the new one, and then stops. It never counts past a real value. */
export function CountingTotal({ total }: { total: number }) {
  const [shown, setShown] = useState(total);
  const lastTotal = useRef(total);
  useEffect(() => {
    const from = prefersReducedMotion() ? total : lastTotal.current;
    const startedAt = performance.now();
    lastTotal.current = total;
    let frame = requestAnimationFrame(function count() {
      const progress = from === total ? 1 : Math.min((performance.now() - startedAt) / COUNT_MS, 1);
      setShown(Math.round(from + (total - from) * progress));
      if (progress < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [total]);
  return <strong data-testid="jackpot">{formatCoins(shown)}</strong>;
}
