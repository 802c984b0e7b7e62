import { memberInfo } from '#contract/member.ts';
import { useResource } from '#src/data/use-resource.ts';
import styles from './member-card.module.css';

export function MemberCard({ userName }: { userName: string }) {
  const name = useResource(memberInfo, {}).value?.nickname || userName;
  return (
    <div className={styles.member}>
      <span aria-hidden className={styles.avatar}>
        {Array.from(name)[0]?.toUpperCase()}
      </span>
      <div>
        <p className={styles.name}>{name}</p>
        {name !== userName && <p className={styles.account}>{userName}</p>}
      </div>
    </div>
  );
}
