import { useLingui } from '@lingui/react/macro';
import { cx } from '#src/lib/class-names.ts';
import styles from './unread-count.module.css';

const MAX_SHOWN = 99;

export function UnreadCount({ count, className }: { count: number; className?: string }) {
  const { t } = useLingui();
  return (
    count > 0 && (
      <span className={cx(styles.count, className)}>
        {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
        <span className="visually-hidden"> {t`unread`}</span>
      </span>
    )
  );
}
