import { useRouter } from '@tanstack/react-router';

/** One step back, or home when there is none: an installed app must never be left by its own arrow. */
export function useGoBack() {
  const router = useRouter();
  return () => {
    if (router.history.canGoBack()) router.history.back();
    else void router.navigate({ to: '/m/home', replace: true });
  };
}
