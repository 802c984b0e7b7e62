import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { useIsOnKnownBreak } from '#src/domain/offline-games/known-break.ts';
import { Button } from '#src/ui/controls/button.tsx';
import styles from '../play-screen.module.css';

/** Offers the saved game when the network is bad. Play for coins never turns into practice without a tap. */
export function PracticeOffer({ nodeId, onPractise }: { nodeId: string; onPractise?: () => void }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const openFreePlay = () => void navigate({ to: '/m/play', search: { freePlay: '1', nodeId }, replace: true });
  if (useIsOnKnownBreak() !== false) return null;
  return (
    <p className={styles.offer}>
      <span>{navigator.onLine ? t`Poor connection` : t`Offline`}</span>
      <Button className={styles.mode} onClick={onPractise ?? openFreePlay}>{t`Play offline`}</Button>
    </p>
  );
}
