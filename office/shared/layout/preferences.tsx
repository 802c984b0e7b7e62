import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Group, NativeSelect, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import moon from 'icon:moon';
import sun from 'icon:sun';
import { CallFailure } from '../calls/client.ts';
import { notifyFailure } from '../calls/notify.ts';
import { Icon } from '../icon.tsx';
import { LANGUAGES, switchLanguage } from '../language.ts';

const notifyUnreachable = () => notifyFailure(new CallFailure({ kind: 'offline' }));

/** The switches for the language and for light and dark. */
export function Preferences() {
  const { t, i18n } = useLingui();
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  return (
    <Group gap="xs" wrap="nowrap">
      <NativeSelect
        aria-label={t`Language`}
        value={i18n.locale}
        data={LANGUAGES.map(({ code, name }) => ({ value: code, label: name }))}
        onChange={({ target }) => void switchLanguage(target.value).catch(notifyUnreachable)}
      />
      <ActionIcon
        variant="default"
        size={36}
        aria-label={isDark ? t`Use the light theme` : t`Use the dark theme`}
        onClick={toggleColorScheme}
      >
        <Icon svg={isDark ? sun : moon} />
      </ActionIcon>
    </Group>
  );
}
