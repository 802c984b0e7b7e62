import { useLingui } from '@lingui/react/macro';
import type { ConditionKind } from '#contract/rewards/rank.ts';
import { formatCoins, localNumber } from '#src/domain/preferences/numbers.ts';

const formatCount = (count: number) => localNumber(count.toLocaleString('en-US'));

/** The name of each condition of a VIP level, and how its figures are written. */
export function useVipConditions(): Record<ConditionKind, { name: string; format: (figure: number) => string }> {
  const { t } = useLingui();
  return {
    stake: { name: t`Coins staked`, format: formatCoins },
    rounds: { name: t`Rounds played`, format: formatCount },
    days: { name: t`Days played`, format: formatCount },
  };
}
