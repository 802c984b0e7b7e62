import { useLingui } from '@lingui/react/macro';
import { rankProgress } from '#contract/rank.ts';
import { useResource } from '#src/data/use-resource.ts';
import { formatCoins } from '#src/lib/format.ts';
import { Skeleton } from '#src/ui/skeleton.tsx';
import styles from './member-screen.module.css';

export function RankCard() {
  const { t } = useLingui();
  const { value, failure } = useResource(rankProgress, {});
  if (!value) return failure ? null : <Skeleton className={styles.rank} />;
  const { rank, staked, rankFrom, nextRankAt } = value;
  const played = formatCoins(staked);
  return (
    <label className={styles.rank}>
      <b>{t`Level ${rank}`}</b>
      <span>{t`${played} coins played`}</span>
      <progress value={nextRankAt === null ? 1 : (staked - rankFrom) / (nextRankAt - rankFrom)} />
    </label>
  );
}
