import { t } from '@lingui/core/macro';
import { EXTRA_FREE_SPINS, MOST_FREE_SPINS } from '../../shared/slots/free-spins.ts';
import type { Slot } from '../../shared/slots/slot.ts';
import type { SoloStage } from '../stage.ts';

const volatilityOf = ({ volatility }: Slot) =>
  ({
    low: t`Volatility is low: returns are smaller and come more often.`,
    medium: t`Volatility is medium: small returns are mixed with some large ones.`,
    high: t`Volatility is high: much of the return comes from rare, large wins, so expect long runs of losses.`,
  })[volatility];

/** `rules` are the game's own paragraphs. Those about free spins follow them. */
export function slotTexts(slot: Slot, sellsFeature: boolean, rules: string[]): SoloStage['texts'] {
  const { freeSpinsEvery: every, featurePrice: price } = slot;
  const [count] = slot.freeSpins;
  const [extra, most] = [EXTRA_FREE_SPINS, MOST_FREE_SPINS];
  return {
    kind: t`slot`,
    prompt: t`Choose your stake, then spin`,
    rules: [
      ...rules,
      t`About one spin in ${every} starts free spins. You start each one yourself, at the usual pace, and their total is paid after the last. Three scatters in a free spin add ${extra} more, up to ${most} in all.`,
      ...(sellsFeature
        ? [t`Feature buy gives ${count} free spins for ${price} stakes. They often return less than they cost.`]
        : []),
      volatilityOf(slot),
      t`No win is capped.`,
    ],
    picks: t`Each spin, paid or free, takes five picks: one stop for each reel, from the left. A stop is the place on the reel's strip that the top row shows, counted from 0.`,
    abandoned: t`If you leave during free spins, they wait for 10 minutes. The rest are then played for you, and the total is paid.`,
    returnNote: t`The return is exact, and includes the free spins. The chances come from a simulation, and are within 0.2 of a percentage point.`,
    rounds: t`Spins`,
    betName: (bet) => (bet === 'feature' ? t`Feature buy` : t`Spin`),
  };
}
