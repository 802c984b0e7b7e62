export const isInForeground = () => document.visibilityState === 'visible';

export function onForeground(listener: () => void) {
  const check = () => isInForeground() && listener();
  document.addEventListener('visibilitychange', check);
  return () => document.removeEventListener('visibilitychange', check);
}

/** Resolves once the page has loaded and the main thread has nothing to do. */
export async function whenIdle(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  // Safari has no idle callback.
  const schedule = (window as Partial<Window>).requestIdleCallback;
  await new Promise((resolve) => (schedule ? schedule(resolve, { timeout: 3000 }) : setTimeout(resolve, 200)));
}

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
