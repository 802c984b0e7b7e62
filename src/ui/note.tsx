import info from 'icon:info';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import styles from './note.module.css';

export function Note({ children }: { children: ReactNode }) {
  return (
    <p className={styles.note}>
      <Icon svg={info} size={20} />
      <span>{children}</span>
    </p>
  );
}
