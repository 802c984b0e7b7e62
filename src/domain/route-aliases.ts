import { redirect } from '@tanstack/react-router';
import { START_PATH } from '#contract/app-settings.ts';

const CANONICAL: Record<string, string> = {
  '/m/fishing-games': '/m/fish-games',
  '/m/poker-games': '/m/pvp-games',
  '/m/fav-games': '/m/favorite',
  '/m/jili': '/m/jili-games',
  '/m/register.html': '/m/register',
};

/** Sends an alias to its canonical path and any other unknown path home, with its query. */
export function redirectUnknown({ location }: { location: { pathname: string; searchStr: string } }): never {
  throw redirect({ href: (CANONICAL[location.pathname] ?? START_PATH) + location.searchStr, replace: true });
}
