import { useLingui } from '@lingui/react/macro';
import type { Ticket } from '#contract/rewards/tickets.ts';
import { outcomeIndexAt, totalWeight } from '#contract/rewards/weighted-outcome.ts';
import { formatShortCoins, localNumber } from '#src/domain/preferences/numbers.ts';
import { sliceColour } from './prize-wheel.tsx';
import styles from './tickets.module.css';

const SIGNIFICANT_DIGITS = 4;

/** Each prize with its chance, and the drawn numbers that win it. */
export function Odds({ ticket: { kind, prizes, proof } }: { ticket: Ticket }) {
  const { t } = useLingui();
  const total = totalWeight(prizes);
  const pick = proof?.picks[0];
  const won = pick && outcomeIndexAt(prizes, pick.value);
  return (
    <table className={styles.odds}>
      <caption>{t`Prizes and odds`}</caption>
      <thead>
        <tr>
          <th scope="col">{t`Coins`}</th>
          <th scope="col">{t`Chance`}</th>
          <th scope="col">{t`Numbers`}</th>
        </tr>
      </thead>
      <tbody>
        {prizes.map(({ amount, weight }, index) => {
          const first = totalWeight(prizes.slice(0, index));
          return (
            <tr key={first} aria-current={index === won || undefined}>
              <th scope="row">
                {kind === 'wheel' && <i style={{ background: sliceColour(index) }} />}
                {formatShortCoins(amount)}
              </th>
              <td>{localNumber(`${Number(((100 * weight) / total).toPrecision(SIGNIFICANT_DIGITS))}%`)}</td>
              <td>{weight === 1 ? first : `${first}–${first + weight - 1}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
