import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useEffect, useEffectEvent } from 'react';
import { jackpotPool, type Winner } from '#contract/play/jackpot.ts';
import { useResource } from '#src/data/use-resource.ts';
import { openPopup } from '#src/domain/navigation/popups.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { useNearViewport } from '#src/lib/use-near-viewport.ts';
import { isInForeground } from '#src/platform/page-activity.ts';
import { settings } from '#src/platform/settings.ts';
import { Carousel } from '#src/ui/carousel.tsx';
import { Skeleton } from '#src/ui/skeleton.tsx';
import { Picture } from '#src/widgets/content/picture.tsx';
import { CountingTotal } from './counting-total.tsx';
import styles from './jackpot-banner.module.css';

// Even with a slow request, the total on screen is then at most 30 seconds old.
const POLL_MS = 20_000;
const WINNERS_PER_SLIDE = 3;

function Winners({ winners, withPictures }: { winners: Winner[]; withPictures: boolean }) {
  return (
    <button type="button" aria-haspopup="dialog" className={styles.winners} onClick={() => openPopup('winners')}>
      {winners.map(({ id, iconUrl, userName, winAmount }) => (
        <span key={id}>
          {withPictures && <Picture sources={[iconUrl, settings.logoUrl]} width={34} height={34} loading="lazy" />}
          <span>
            {userName} <b>+{formatShortCoins(winAmount)}</b>
          </span>
        </span>
      ))}
    </button>
  );
}

export function JackpotBanner() {
  const { t } = useLingui();
  const { value, failure, refresh } = useResource(jackpotPool, {});
  const [ref, withPictures] = useNearViewport('25%');
  const poll = useEffectEvent(() => isInForeground() && !failure && refresh());
  useEffect(() => {
    const timer = setInterval(() => poll(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  if (!value && !failure) return <Skeleton className={styles.loading} />;
  // The banner is hidden when the pool is empty or the gateway has no jackpot.
  if (!value?.total) return null;
  const winners = value.list.map(({ vo: win }) => win);
  const slides = Array.from({ length: Math.ceil(winners.length / WINNERS_PER_SLIDE) }, (_, index) => ({
    key: String(index),
    content: (
      <Winners
        winners={winners.slice(index * WINNERS_PER_SLIDE, (index + 1) * WINNERS_PER_SLIDE)}
        withPictures={withPictures}
      />
    ),
  }));
  return (
    <div ref={ref} data-theme="dark" data-pictures={withPictures} className={styles.banner}>
      <Link to="/m/$list" params={{ list: 'jackpots' }} className={styles.pool}>
        <b>{t`Jackpot pool`}</b>
        <CountingTotal total={value.total} />
        <span>{t`Play money, with no cash value`}</span>
      </Link>
      {slides.length > 0 && <Carousel label={t`Recent winners`} slides={slides} />}
    </div>
  );
}
