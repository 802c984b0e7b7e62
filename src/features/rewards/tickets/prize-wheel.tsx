import type { CSSProperties } from 'react';
import { totalWeight } from '#contract/rewards/weighted-outcome.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { Coin } from '#src/ui/coin.tsx';
import type { PrizePictureProps } from './prize-picture.ts';
import styles from './prize-wheel.module.css';

const RADIUS = 88;
const LIGHTS = 20;
/** A narrower slice has no room for its amount. */
const MIN_LABELLED_SHARE = 0.035;
const COLOURS = ['#c81e46', '#5b34c4', '#0b7a75', '#c2540a', '#1f56c9', '#a11d93', '#2c7a2c'];

/** The last slice touches the first, so it never takes the first one's colour. */
export const sliceColour = (index: number) => COLOURS[index === 0 ? 0 : 1 + ((index - 1) % (COLOURS.length - 1))];

/** The point on the rim at this share of a turn, clockwise from the top. */
const onRim = (turn: number) => `${RADIUS * Math.sin(turn * 2 * Math.PI)} ${-RADIUS * Math.cos(turn * 2 * Math.PI)}`;

function Slice({ start, share, amount, colour }: { start: number; share: number; amount: number; colour?: string }) {
  const arcTo = (part: number) => `A${RADIUS} ${RADIUS} 0 0 1 ${onRim(start + share * part)}`;
  const label = formatShortCoins(amount);
  return (
    <>
      <path d={`M0 0L${onRim(start)}${arcTo(0.5)}${arcTo(1)}Z`} fill={colour} className={styles.slice} />
      {share >= MIN_LABELLED_SHARE && (
        <text
          x={RADIUS - 9}
          dy="0.35em"
          fontSize={Math.min(15, 92 / label.length)}
          transform={`rotate(${(start + share / 2) * 360 - 90})`}
          className={styles.label}
        >
          {label}
        </text>
      )}
    </>
  );
}

/** Each slice is as wide as its chance, and the wheel stops at the very number that was drawn. */
export function PrizeWheel({ ticket: { prizes, proof }, isRevealing, onRevealed }: PrizePictureProps) {
  const total = totalWeight(prizes);
  const pick = proof?.picks[0];
  const stop = { '--stop': `${pick ? -(pick.value + 0.5) / pick.range : 0}turn` } as CSSProperties;
  return (
    <div aria-hidden className={styles.wheel}>
      <div className={styles.disc} style={stop} data-turning={isRevealing} onAnimationEnd={onRevealed}>
        <svg viewBox="-100 -100 200 200">
          {prizes.map(({ amount, weight }, index) => {
            const start = totalWeight(prizes.slice(0, index)) / total;
            return (
              <Slice key={start} start={start} share={weight / total} amount={amount} colour={sliceColour(index)} />
            );
          })}
          {Array.from({ length: LIGHTS }, (_, light) => (
            <circle key={light} cy={-94} r={2.4} transform={`rotate(${(light * 360) / LIGHTS})`} fill="#fffbe8" />
          ))}
        </svg>
      </div>
      <div className={styles.hub}>
        <Coin />
      </div>
      <svg viewBox="0 0 24 32" className={styles.pointer}>
        <path d="M12 31 3 15a10 10 0 1 1 18 0Z" />
      </svg>
    </div>
  );
}
