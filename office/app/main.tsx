import '@fontsource/anuphan/400.css';
import '@fontsource/anuphan/600.css';
import '@mantine/core/styles.css';
import '@mantine/dates/styles.css';
import '@mantine/notifications/styles.css';
import { modals } from '@mantine/modals';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRouter, RouterProvider } from '@tanstack/react-router';
import { createRoot } from 'react-dom/client';
import type { OpenScreen } from '#contract/push/push-message.ts';
import { startLanguage } from '#office/shared/language.ts';
import { NotFound, OFFLINE_SCRIPT, RouteFailure } from '#office/shared/layout/route-states.tsx';
import { queryClient } from '#office/shared/calls/query-client.ts';
import { leaveLobbyWorker, workers } from '#office/shared/worker.ts';
import { Providers } from './providers.tsx';
import { routeTree } from './route-tree.gen.ts';

const router = createRouter({
  routeTree,
  basepath: '/office',
  scrollRestoration: true,
  defaultNotFoundComponent: NotFound,
  defaultErrorComponent: RouteFailure,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}

// After Back, a question would stand over a screen that it is not about.
router.subscribe('onBeforeNavigate', ({ pathChanged }) => pathChanged && modals.closeAll());

// The router reloads the page when it cannot fetch a screen's script, which it tells by the error's message. Offline,
// that would put the browser's own error page in place of the office.
addEventListener('vite:preloadError', ({ payload }) => {
  if (!navigator.onLine) payload.message = OFFLINE_SCRIPT;
});

// A tap on a notification changes the screen as a link does, so a form that is half filled asks first.
workers?.addEventListener('message', ({ data, ports }: MessageEvent<Partial<OpenScreen> | null>) => {
  if (data?.type !== 'open-screen' || !data.href) return;
  ports[0]?.postMessage(true);
  router.history.push(data.href);
});

leaveLobbyWorker().catch(console.warn);
await startLanguage();
createRoot(document.getElementById('office') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <Providers>
      <RouterProvider router={router} />
    </Providers>
  </QueryClientProvider>,
);
