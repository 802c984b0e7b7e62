import trophy from 'icon:trophy';
import { useLingui } from '@lingui/react/macro';
import { groupPrizes } from '#contract/rewards/prize-groups.ts';
import type { Raffle } from '#contract/rewards/raffles.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { Coin } from '#src/ui/coin.tsx';
import { Caption, Line, Lines } from '../layout/cards.tsx';
import styles from './raffles.module.css';

function Amount({ of }: { of: number }) {
  const { t } = useLingui();
  const coins = formatShortCoins(of);
  return (
    <>
      <span aria-hidden className={styles.amount}>
        <Coin /> {coins}
      </span>
      <span className="visually-hidden">{t`${coins} coins`}</span>
    </>
  );
}

export function Prizes({ prizes }: Pick<Raffle, 'prizes'>) {
  const { t } = useLingui();
  return (
    <>
      <h3 className={styles.heading}>{t`Prizes`}</h3>
      <Lines>
        {groupPrizes(prizes).map(({ amount, first: place, count }) => {
          const last = place + count - 1;
          return (
            <li key={place}>
              <Line
                icon={trophy}
                title={count > 1 ? t`Prizes ${place} to ${last}` : t`Prize ${place}`}
                value={<Amount of={amount} />}
                valueNote={count > 1 && t`each`}
              />
            </li>
          );
        })}
      </Lines>
      <Caption>{t`Prizes are play money. Each member can win one.`}</Caption>
    </>
  );
}

interface WinnersProps extends Pick<Raffle, 'prizes'> {
  winners: NonNullable<Raffle['result']>['winners'];
  ownNumbers: number[];
}

export function Winners({ prizes, winners, ownNumbers }: WinnersProps) {
  const { t } = useLingui();
  if (winners.length === 0) return <Caption>{t`Nobody was in the draw, so no prize was given.`}</Caption>;
  return (
    <>
      <h3 className={styles.heading}>{t`Winners`}</h3>
      <Lines>
        {winners.map(({ place, number, userName }) => (
          <li key={place}>
            <Line
              icon={trophy}
              title={ownNumbers.includes(number) ? <b>{t`You`}</b> : userName || t`Closed account`}
              note={t`Prize ${place} · Entry no. ${number}`}
              value={<Amount of={prizes[place - 1] ?? 0} />}
            />
          </li>
        ))}
      </Lines>
      {winners.length < prizes.length && (
        <Caption>{t`There were more prizes than members in the draw, so the rest were not given.`}</Caption>
      )}
    </>
  );
}
