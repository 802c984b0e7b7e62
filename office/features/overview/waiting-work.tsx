import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Badge, Text, ThemeIcon } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import caretRight from 'icon:caret-right';
import chats from 'icon:chats';
import clipboardText from 'icon:clipboard-text';
import handCoins from 'icon:hand-coins';
import { MOST_WAITING, type Waiting } from '#contract/staff/overview.ts';
import { Icon } from '#office/shared/icon.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import styles from './overview.module.css';

const WORK = [
  { kind: 'chats', to: '/support', title: msg`Chats to answer`, icon: chats },
  { kind: 'applications', to: '/applications', title: msg`Applications to review`, icon: clipboardText },
  { kind: 'adjustments', to: '/members/adjustments', title: msg`Adjustments to approve`, icon: handCoins },
] as const;

export function WaitingWork({ waiting }: { waiting: Waiting }) {
  const { t } = useLingui();
  const ownWork = WORK.flatMap((work) => {
    const count = waiting[work.kind];
    return count === undefined ? [] : [{ ...work, count }];
  });
  if (ownWork.length === 0) return null;
  return (
    <Section title={t`Waiting for you`}>
      <div>
        {ownWork.map(({ kind, to, title, icon, count }) => (
          <Link key={kind} to={to} className={styles.work}>
            <ThemeIcon variant="light" size="lg" color={count > 0 ? 'gold' : 'gray'}>
              <Icon svg={icon} />
            </ThemeIcon>
            <Text span size="sm" flex={1}>
              {t(title)}
            </Text>{' '}
            <Badge component="span" size="lg" px={10} flex="none" variant={count > 0 ? 'filled' : 'default'}>
              {count < MOST_WAITING ? count : `${MOST_WAITING - 1}+`}
            </Badge>
            <Icon svg={caretRight} pointsAhead size={14} />
          </Link>
        ))}
      </div>
    </Section>
  );
}
