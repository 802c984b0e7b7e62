import type { ReactNode } from 'react';
import { cx } from '#src/lib/class-names.ts';
import styles from './night-sky.module.css';

/** The festival scene behind a heading. It is dark in either theme. */
export function NightSky({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div data-theme="dark" className={cx(styles.sky, className)}>
      {children}
    </div>
  );
}
