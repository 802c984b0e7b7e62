import { useLingui } from '@lingui/react/macro';
import { AppShell, Burger, Button, Group, NavLink, ScrollArea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Link, useNavigate } from '@tanstack/react-router';
import { useRef, type ReactNode } from 'react';
import { staffLogout } from '#contract/staff/session.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { mayLeave } from '#office/shared/forms/use-leave-guard.ts';
import { Icon } from '#office/shared/icon.tsx';
import { BrandMark } from '#office/shared/layout/brand-mark.tsx';
import { Preferences } from '#office/shared/layout/preferences.tsx';
import { forgetSubscription } from '#office/shared/push/chat-notifications.ts';
import { useMayCall, useStaff } from '#office/shared/session.ts';
import styles from './frame.module.css';
import { SECTIONS } from './sections.ts';

export function Frame({ children }: { children: ReactNode }) {
  const { t } = useLingui();
  const [isMenuOpen, menu] = useDisclosure();
  const { username } = useStaff();
  const mayCall = useMayCall();
  const main = useRef<HTMLElement>(null);
  /** The focus goes on to the screen, since the menu closes on a phone and is many keys long on a desk. */
  function leaveMenu() {
    menu.close();
    main.current?.focus({ preventScroll: true });
  }
  const navigate = useNavigate();
  // A new page forgets everything that was read.
  const logout = useWrite(staffLogout, {
    async onSuccess() {
      await forgetSubscription().catch(console.warn);
      void navigate({ to: '/', reloadDocument: true, ignoreBlocker: true });
    },
  });
  const logOut = async () => (await mayLeave()) && logout.mutate({});
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 232, breakpoint: 'md', collapsed: { mobile: !isMenuOpen } }}
      padding="md"
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="xs" wrap="nowrap">
          <Burger
            opened={isMenuOpen}
            onClick={menu.toggle}
            hiddenFrom="md"
            size="sm"
            aria-label={t`Menu`}
            aria-expanded={isMenuOpen}
          />
          <BrandMark />
          <Preferences />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" aria-label={t`Sections`} className={isMenuOpen ? undefined : styles.closed}>
        <AppShell.Section grow component={ScrollArea}>
          {SECTIONS.filter(mayCall).map(({ to, title, icon }) => (
            <NavLink
              key={to}
              component={Link}
              to={to}
              label={t(title)}
              leftSection={<Icon svg={icon} />}
              className={styles.link}
              onClick={leaveMenu}
            />
          ))}
        </AppShell.Section>
        <Group justify="space-between" wrap="nowrap" gap="xs">
          <NavLink
            component={Link}
            to="/account"
            label={t`My account`}
            description={username}
            noWrap
            miw={0}
            className={styles.link}
            onClick={leaveMenu}
          />
          <Button variant="default" size="xs" flex="none" onClick={() => void logOut()}>{t`Log out`}</Button>
        </Group>
      </AppShell.Navbar>
      <AppShell.Main ref={main} tabIndex={-1} style={{ outline: 0 }} bg="var(--office-page)">
        {children}
      </AppShell.Main>
    </AppShell>
  );
}
