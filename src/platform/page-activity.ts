export const isInForeground = () => document.visibilityState === 'visible';

export function onForeground(listener: () => void) {
  document.addEventListener('visibilitychange', () => isInForeground() && listener());
}

/** Resolves once the page has loaded and the main thread has nothing to do. */
export async function whenIdle(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  // Safari has no idle callback.
  const schedule = (window as Partial<Window>).requestIdleCallback;
  await new Promise((resolve) => (schedule ? schedule(resolve, { timeout: 3000 }) : setTimeout(resolve, 200)));
}

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
