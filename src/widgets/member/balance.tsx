import cloud from 'icon:cloud-slash';
import eye from 'icon:eye';
import eyeSlash from 'icon:eye-slash';
import { useLingui } from '@lingui/react/macro';
import { useAtom, useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { walletBalance } from '#contract/wallet/balance.ts';
import { stream } from '#src/data/context.ts';
import { useResource } from '#src/data/use-resource.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { balanceVisibilityAtom } from '#src/domain/preferences/preferences.ts';
import { cx } from '#src/lib/class-names.ts';
import { connectivityAtom } from '#src/platform/connectivity.ts';
import { Coin } from '#src/ui/coin.tsx';
import { IconButton } from '#src/ui/controls/button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import styles from './balance.module.css';

interface BalanceProps {
  className?: string;
  /** Shown after the amount, inside the button that refreshes it. */
  mark?: ReactNode;
}

/** The member's balance. A tap refreshes it. A balance that may be out of date has an offline icon. */
export function Balance({ className, mark }: BalanceProps) {
  const { t } = useLingui();
  const { value, confirmed, failure, refreshing, refresh } = useResource(walletBalance, {});
  const connectivity = useAtomValue(connectivityAtom);
  const [visibility, setVisibility] = useAtom(balanceVisibilityAtom);
  const hidden = visibility === 'hidden';
  const unreachable = Boolean(failure) || connectivity !== 'online';
  // A refresh that the stream causes must not make the amount flicker.
  const isAwaited = refreshing && !stream.headers;
  // A saved balance shows only when a fresh one cannot be fetched, and then with the offline icon.
  const known = value && (unreachable || (confirmed && !isAwaited));
  const lastKnown = known && unreachable;

  return (
    <div className={cx(styles.balance, className)}>
      <button type="button" className={cx(styles.amount, lastKnown && styles.lastKnown)} onClick={refresh}>
        {lastKnown ? <Icon svg={cloud} size={18} /> : <Coin />}
        <span className="visually-hidden">{lastKnown ? t`Last known balance` : t`Balance`}</span>
        <span data-testid="balance" className={styles.figure}>
          {known && !hidden ? formatCoins(value.sumBalance) : '******'}
        </span>
        <span className="visually-hidden">{t`Refresh`}</span>
        {mark}
      </button>
      <IconButton
        svg={hidden ? eyeSlash : eye}
        size={18}
        className={styles.toggle}
        label={hidden ? t`Show balance` : t`Hide balance`}
        onClick={() => setVisibility(hidden ? 'shown' : 'hidden')}
      />
    </div>
  );
}
