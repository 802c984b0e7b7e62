import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import caret from 'icon:caret-right';
import type { ReactNode } from 'react';
import { GAME_LISTS, type ListName } from '#src/domain/game-lists.ts';
import { Icon } from '#src/ui/icon.tsx';
import styles from './section-heading.module.css';

export function SectionHeading({ icon, list, children }: { icon: string; list: ListName; children?: ReactNode }) {
  const { t, i18n } = useLingui();
  const title = i18n._(GAME_LISTS[list].title);
  return (
    <div className={styles.heading}>
      <Icon svg={icon} size={20} />
      <h2>{title}</h2>
      <Link to="/m/$list" params={{ list }}>
        {t`View all`}
        <span className="visually-hidden"> {title}</span>
        {!children && <Icon svg={caret} size={14} />}
      </Link>
      {children}
    </div>
  );
}
