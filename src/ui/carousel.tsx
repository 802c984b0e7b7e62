import pause from 'icon:pause-fill';
import play from 'icon:play-fill';
import type Swiper from 'swiper';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useDeviceState } from '#src/lib/use-device-state.ts';
import { useNearViewport } from '#src/lib/use-near-viewport.ts';
import styles from './carousel.module.css';
import { IconButton } from './controls/button.tsx';

const AUTOPLAY_MS = 5000;
// Swiper loads after a delay, so that it does not compete with the screen's images on a slow connection.
const START_AFTER_MS = 600;

interface CarouselProps {
  label: string;
  slides: { key: string; content: ReactNode }[];
}

/**
 * The first slide renders without Swiper. Swiper loads later, and only if there are more slides and they are in view.
 */
export function Carousel({ label, slides }: CarouselProps) {
  const { t, i18n } = useLingui();
  const viewport = useRef<HTMLDivElement>(null);
  const [swiper, setSwiper] = useState<Swiper>();
  const [current, setCurrent] = useState(0);
  const [paused, setPaused] = useDeviceState(() => matchMedia('(prefers-reduced-motion: reduce)').matches, false);
  const [focused, setFocused] = useState(false);
  const [ref, isNear] = useNearViewport('25%');
  // A slide's picture loads when the slide before it shows.
  const [furthest, setFurthest] = useState(0);
  if (current > furthest) setFurthest(current);
  const count = slides.length;

  useEffect(() => {
    let started: Swiper | undefined;
    let isActive = count > 1 && isNear;
    async function start() {
      await new Promise((resolve) => setTimeout(resolve, START_AFTER_MS));
      if (!isActive) return;
      const { startSwiper } = await import('./start-swiper.ts');
      if (!isActive || !viewport.current) return;
      started = startSwiper(viewport.current, AUTOPLAY_MS, setCurrent);
      setSwiper(started);
    }
    // If Swiper fails to load, the first slide stays on screen.
    if (isActive) start().catch(() => undefined);
    return () => {
      isActive = false;
      started?.destroy();
      setSwiper(undefined);
      setCurrent(0);
    };
    // Swiper reads the page's direction as it starts, and another language may have another.
  }, [count, isNear, i18n.locale]);

  useEffect(() => {
    if (swiper && !swiper.destroyed) swiper.autoplay[paused || focused ? 'stop' : 'start']();
  }, [swiper, paused, focused]);

  return (
    <section ref={ref} aria-label={label} className={styles.carousel}>
      <div ref={viewport} className={styles.viewport} onFocus={() => setFocused(true)} onBlur={() => setFocused(false)}>
        <div className="swiper-wrapper">
          {slides.map(({ key, content }, index) => (
            <div key={key} className="swiper-slide" inert={index !== current}>
              {(index === 0 || (swiper && index <= furthest + 1)) && content}
            </div>
          ))}
        </div>
      </div>
      {swiper && (
        <div className={styles.controls}>
          {slides.map(({ key }, index) => {
            const number = index + 1;
            return (
              <button
                key={key}
                type="button"
                className={styles.dot}
                aria-label={t`Slide ${number} of ${count}`}
                aria-current={index === current}
                onClick={() => swiper.slideTo(index)}
              />
            );
          })}
          <IconButton
            svg={paused ? play : pause}
            size={14}
            className={styles.pause}
            label={paused ? t`Play slides` : t`Pause slides`}
            onClick={() => setPaused(!paused)}
          />
        </div>
      )}
    </section>
  );
}
