import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { RouterContextProvider, RouterProvider } from '@tanstack/react-router';
import { Provider } from 'jotai';
import { StatusGate } from '#src/features/site-status/status-gate.tsx';
import { UpdatePrompt } from '#src/features/updates/update-prompt.tsx';
import { store } from '#src/lib/store.ts';
import { Toasts } from '#src/ui/dialogs/toast.tsx';
import type { AppRouter } from './create-router.ts';
import { OffersWhenIdle } from './offers-when-idle.tsx';
import { Popups } from './popups.tsx';
import { WriteOutcomes } from './write-outcomes.tsx';

export function App({ router }: { router: AppRouter }) {
  return (
    <Provider store={store}>
      <I18nProvider i18n={i18n}>
        <StatusGate>
          <RouterProvider router={router} />
        </StatusGate>
        {/* These are outside the gate, so that support and the language picker work while the site is closed. */}
        <RouterContextProvider router={router}>
          <Popups />
          <Toasts>
            <WriteOutcomes />
            <UpdatePrompt />
            <OffersWhenIdle />
          </Toasts>
        </RouterContextProvider>
      </I18nProvider>
    </Provider>
  );
}
