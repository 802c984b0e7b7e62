import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { Coin } from '#src/ui/coin.tsx';
import type { PrizePictureProps } from './prize-picture.ts';
import styles from './red-envelope.module.css';

export function RedEnvelope({ ticket: { amount }, isRevealing, onRevealed }: PrizePictureProps) {
  const label = amount === null ? '' : formatShortCoins(amount);
  return (
    <div aria-hidden className={styles.envelope} data-open={amount !== null} data-opening={isRevealing}>
      <div className={styles.card} data-long={label.length > 6} onAnimationEnd={onRevealed}>
        <Coin />
        <b>{label}</b>
      </div>
      <div className={styles.pocket} />
      <div className={styles.flap} />
      <div className={styles.seal}>
        <Coin />
      </div>
    </div>
  );
}
