import { useLingui } from '@lingui/react/macro';
import { localDay } from '#src/domain/content/content-dates.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { FactList } from '#src/widgets/layout/cards.tsx';
import styles from './agent-screen.module.css';

const HEIGHT = 100;
const FEWEST_SLOTS = 7;

/** A bar for each day. The same figures follow as text, for those who cannot read them from the bars. */
export function TurnoverChart({ days }: { days: { day: string; turnover: number }[] }) {
  const { t } = useLingui();
  const highest = Math.max(0, ...days.map(({ turnover }) => turnover));
  if (highest === 0) return null;
  const slots = Math.max(days.length, FEWEST_SLOTS);
  const most = formatCoins(highest);
  return (
    <div className={styles.chart}>
      <p className={styles.scale}>
        <span>{t`Turnover by day`}</span> <span>{t`Highest ${most}`}</span>
      </p>
      <svg
        aria-hidden
        viewBox={`${(days.length - slots) / 2} 0 ${slots} ${HEIGHT}`}
        preserveAspectRatio="none"
        data-testid="chart"
      >
        {days.map(({ day, turnover }, index) => {
          const height = Math.max(1, (turnover / highest) * HEIGHT);
          return turnover > 0 && <rect key={day} x={index + 0.15} y={HEIGHT - height} width={0.7} height={height} />;
        })}
      </svg>
      <p className={styles.scale}>
        <span>{localDay(days[0]?.day ?? '')}</span> <span>{localDay(days[days.length - 1]?.day ?? '')}</span>
      </p>
      <details>
        <summary>{t`Show the figures`}</summary>
        <FactList
          rows={days
            .filter(({ turnover }) => turnover > 0)
            .map(({ day, turnover }) => [localDay(day), formatCoins(turnover)])}
        />
      </details>
    </div>
  );
}
