import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { useLingui } from '@lingui/react/macro';
import { DirectionProvider, MantineProvider, mergeThemeOverrides } from '@mantine/core';
import { DatesProvider } from '@mantine/dates';
import { ModalsProvider } from '@mantine/modals';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { contrastVariables, theme } from './theme.ts';

/** Gives the component library its texts, which is why it stands inside the language's provider. */
function Components({ children }: { children: ReactNode }) {
  const { t } = useLingui();
  const close = { defaultProps: { closeButtonProps: { 'aria-label': t`Close` } } };
  const ariaLabels = {
    previousMonth: t`Previous month`,
    nextMonth: t`Next month`,
    previousYear: t`Previous year`,
    nextYear: t`Next year`,
    previousDecade: t`Previous decade`,
    nextDecade: t`Next decade`,
  };
  const calendar = { defaultProps: { ariaLabels } };
  const labelled = mergeThemeOverrides(theme, {
    components: {
      Modal: close,
      Drawer: close,
      Notification: { ...close, styles: { closeButton: { pointerEvents: 'auto' } } },
      DatePickerInput: calendar,
      DateTimePicker: calendar,
    },
  });
  return (
    <MantineProvider theme={labelled} cssVariablesResolver={contrastVariables} defaultColorScheme="auto">
      <DatesProvider settings={{ locale: i18n.locale }}>
        {/* They stand above the bar with Save, and let a tap through to what they cover. */}
        <Notifications position="bottom-center" styles={{ root: { marginBottom: 64, pointerEvents: 'none' } }} />
        <ModalsProvider labels={{ confirm: t`Confirm`, cancel: t`Cancel` }}>{children}</ModalsProvider>
      </DatesProvider>
    </MantineProvider>
  );
}

export const Providers = ({ children }: { children: ReactNode }) => (
  <I18nProvider i18n={i18n}>
    {/* It follows the page's `dir`. */}
    <DirectionProvider>
      <Components>{children}</Components>
    </DirectionProvider>
  </I18nProvider>
);
