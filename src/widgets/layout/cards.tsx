import { useId, type ReactNode } from 'react';
import type { ResourceView } from '#src/data/resource-view.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { cx } from '#src/lib/class-names.ts';
import { FieldError } from '#src/ui/controls/field.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { SkeletonOrError } from '../states/skeleton-or-error.tsx';
import { hasNextStep, NextStep } from '#src/widgets/states/next-step.tsx';
import { RefusedState } from '#src/widgets/states/refused-state.tsx';
import styles from './cards.module.css';

export function Card({
  title,
  note,
  className,
  children,
}: {
  title?: string;
  note?: string;
  className?: string;
  children?: ReactNode;
}) {
  const id = useId();
  return (
    <section aria-labelledby={title && id} className={cx(styles.card, className)}>
      {title && (
        <div>
          <h2 id={id}>{title}</h2>
          {note && <Caption>{note}</Caption>}
        </div>
      )}
      {children}
    </section>
  );
}

export const Stack = ({ children }: { children: ReactNode }) => <div className={styles.stack}>{children}</div>;

export const Caption = ({ children }: { children: ReactNode }) => <p className={styles.caption}>{children}</p>;

export const ActionError = ({ of }: { of: { error?: string; failureCode?: string } }) =>
  of.error && (
    <>
      <FieldError>{of.error}</FieldError>
      <NextStep code={of.failureCode} />
    </>
  );

/** Labelled values, one to a line, or side by side with `tiles`. */
export function FactList({ rows, tiles }: { rows: [string, ReactNode][]; tiles?: boolean }) {
  return (
    <dl className={tiles ? styles.tiles : styles.facts}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A signed amount of coins. The sign is shown so that the meaning does not depend on colour. */
export const CoinChange = ({ amount }: { amount: number }) => (
  <span className={cx(styles.change, amount > 0 && styles.gain)}>
    {amount > 0 && '+'}
    {amount < 0 && '−'}
    {formatCoins(Math.abs(amount))}
  </span>
);

export const Lines = ({ children }: { children: ReactNode }) => <ul className={styles.lines}>{children}</ul>;

interface LineProps {
  icon?: string;
  title: ReactNode;
  note?: ReactNode;
  value?: ReactNode;
  valueNote?: ReactNode;
  /** A control or an icon at the end of the line. */
  children?: ReactNode;
}

/** The content of an item of `Lines`. */
export function Line({ icon, title, note, value, valueNote, children }: LineProps) {
  return (
    <span className={styles.line}>
      {icon && <Icon svg={icon} size={36} className={styles.icon} />}
      <span className={styles.texts}>
        <span className={styles.start}>
          <span>{title}</span> {note && <small>{note}</small>}
        </span>{' '}
        {value && (
          <span className={styles.end}>
            <b>{value}</b> {valueNote && <small>{valueNote}</small>}
          </span>
        )}
      </span>
      {children}
    </span>
  );
}

export function Meter({ label, value, max }: { label: string; value: number; max: number }) {
  return <progress aria-label={label} className={styles.meter} value={max > 0 ? Math.max(0, value) / max : 0} />;
}

/** Renders `children` once there is a value. Until then it shows skeletons, or the error. */
export function WhenLoaded<Value>({
  state,
  children,
}: {
  state: ResourceView<Value>;
  children: (value: Value) => ReactNode;
}) {
  if (state.value !== undefined) return children(state.value);
  const { failure } = state;
  return (
    <div className={styles.bleed}>
      {failure && hasNextStep(failure.code) ? (
        <RefusedState failure={failure} />
      ) : (
        <SkeletonOrError state={state} height={120} count={2} />
      )}
    </div>
  );
}
