import { createRouter } from '@tanstack/react-router';
import { parseSearch, stringifySearch } from '#src/lib/search-params.ts';
import { dropTwin, watchBackButton } from '#src/ui/back-button.ts';
import { RouteError, RoutePending } from './route-states.tsx';
import { routeTree } from './route-tree.gen.ts';

watchBackButton();

export const router = createRouter({
  routeTree,
  parseSearch,
  stringifySearch,
  scrollRestoration: true,
  defaultErrorComponent: RouteError,
  defaultPendingComponent: RoutePending,
  defaultPendingMs: 400,
  defaultPendingMinMs: 0,
});

router.history.block({
  enableBeforeUnload: false,
  // It blocks nothing: this is the one hook that a navigation waits for.
  async blockerFn({ action }) {
    if (action === 'PUSH' || action === 'REPLACE') await dropTwin();
    return false;
  },
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
