import check from 'icon:check-circle-fill';
import { useLingui } from '@lingui/react/macro';
import type { SignIn } from '#contract/rewards/rewards.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { Coin } from '#src/ui/coin.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { Card } from '#src/widgets/layout/cards.tsx';
import { CollectButton } from './collect-button.tsx';
import styles from './rewards.module.css';

export function SignInCard({ signIn }: { signIn: SignIn }) {
  const { t } = useLingui();
  const daysDone = signIn.place + Number(signIn.state === 'claimed');
  return (
    <Card title={t`Daily sign-in`} note={t`You need not play. After a missed day, the run starts again.`}>
      <ol className={styles.days}>
        {signIn.amounts.map((amount, index) => {
          const day = index + 1;
          return (
            <li key={day} aria-current={index === signIn.place ? 'date' : undefined}>
              <small>{t`Day ${day}`}</small>
              {day <= daysDone ? (
                <>
                  <Icon svg={check} size={18} />
                  <span className="visually-hidden">{t`Collected`}</span>
                </>
              ) : (
                <Coin />
              )}
              <b>{formatShortCoins(amount)}</b>
            </li>
          );
        })}
      </ol>
      <CollectButton claim={{ kind: 'signIn' }} state={signIn.state} name={t`Sign in for today`} />
    </Card>
  );
}
