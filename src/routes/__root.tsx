import { createRootRoute, Outlet } from '@tanstack/react-router';
import { loadAllTexts } from '#src/domain/language.ts';

/** Home on its hot list, and the paths that only lead there. */
const isFirstScreen = ({ pathname, searchStr }: { pathname: string; searchStr: string }) =>
  /^\/(m\/?(home|index(\.html)?)?)?$/.test(pathname) && !searchStr.includes('category=');

export const Route = createRootRoute({
  beforeLoad: ({ location }) => (isFirstScreen(location) ? undefined : loadAllTexts()),
  component: Outlet,
});
