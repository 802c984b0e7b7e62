import { useLingui } from '@lingui/react/macro';
import { cx } from '#src/lib/class-names.ts';
import styles from './skeleton.module.css';

/** A shimmering box. Give it the class of what it stands for, so that it has the same shape. */
export const Skeleton = ({ className }: { className?: string }) => <span className={cx(styles.skeleton, className)} />;

/** Tells a screen reader what skeletons tell the eye. */
export function LoadingNote() {
  const { t } = useLingui();
  return <output className="visually-hidden">{t`Loading`}</output>;
}
