import megaphone from 'icon:megaphone-duotone';
import pause from 'icon:pause-fill';
import play from 'icon:play-fill';
import { useLingui } from '@lingui/react/macro';
import { atom, useAtom, useAtomValue } from 'jotai';
import { announcementList } from '#contract/content/announcements.ts';
import { useResource } from '#src/data/use-resource.ts';
import { openPopup, shownPopupAtom } from '#src/domain/navigation/popups.ts';
import { directionOf } from '#src/lib/direction.ts';
import { stringifySearch } from '#src/lib/search-params.ts';
import { useDeviceState } from '#src/lib/use-device-state.ts';
import { prefersReducedMotion } from '#src/platform/page-activity.ts';
import { IconButton } from '#src/ui/controls/button.tsx';
import { LinkButton } from '#src/ui/controls/link-button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import styles from './ticker.module.css';

const CHARACTERS_PER_SECOND = 7;
const FRAMES_PER_SECOND = 30;

/** The number of announcements that the ticker has shown so far. */
export const tickerIndexAtom = atom(0);

/**
 * Scrolls through the announcements as plain text. Its row is always rendered, so that the content below does not
 * shift.
 */
export function Ticker() {
  const { t } = useLingui();
  const { value, failure } = useResource(announcementList, {});
  const [index, setIndex] = useAtom(tickerIndexAtom);
  const [paused, setPaused] = useDeviceState(prefersReducedMotion, false);
  const isCovered = useAtomValue(shownPopupAtom);
  const current = value?.player[index % value.player.length];
  const text = current ? `${current.title} – ${current.preview}` : '';
  const seconds = Math.ceil(text.length / CHARACTERS_PER_SECOND);
  return (
    <section aria-label={t`Announcements`} className={styles.ticker}>
      <Icon svg={megaphone} size={18} />
      {current ? (
        <>
          <LinkButton
            href={`/m/notice${stringifySearch({ id: current.id })}`}
            aria-haspopup="dialog"
            dir={directionOf(text)}
            className={styles.window}
            onPress={() => openPopup('announcement')}
          >
            <span
              key={index}
              style={{
                animationDuration: `${seconds}s`,
                animationTimingFunction: `steps(${seconds * FRAMES_PER_SECOND})`,
                animationPlayState: paused || isCovered ? 'paused' : undefined,
              }}
              onAnimationEnd={() => setIndex(index + 1)}
            >
              {text}
            </span>
          </LinkButton>
          <IconButton
            svg={paused ? play : pause}
            size={14}
            label={paused ? t`Play announcements` : t`Pause announcements`}
            onClick={() => setPaused(!paused)}
          />
        </>
      ) : value ? (
        t`No announcements`
      ) : (
        failure && t`Announcements did not load`
      )}
    </section>
  );
}
