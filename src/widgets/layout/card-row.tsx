import left from 'icon:caret-left';
import right from 'icon:caret-right';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import { cx } from '#src/lib/class-names.ts';
import { forward } from '#src/lib/direction.ts';
import { prefersReducedMotion } from '#src/platform/page-activity.ts';
import { IconButton } from '#src/ui/controls/button.tsx';
import styles from './card-row.module.css';
import { SectionHeading, type SectionHeadingProps } from './section-heading.tsx';

const CARDS_PER_STEP = 3;
const CARD_STEP_PX = 114;

/** A heading above a horizontal row of cards. Its arrows scroll three cards at a time. The children are the `<li>`s. */
export function CardRow({ count, children, ...heading }: SectionHeadingProps & { count: number }) {
  const { t } = useLingui();
  const { title } = heading;
  const row = useRef<HTMLUListElement>(null);
  const [position, setPosition] = useState<'start' | 'middle' | 'end'>('start');

  function updatePosition({ scrollLeft, scrollWidth, clientWidth }: HTMLElement) {
    const scrolled = scrollLeft * forward();
    setPosition(scrolled < 1 ? 'start' : scrolled + clientWidth > scrollWidth - 1 ? 'end' : 'middle');
  }
  function step(direction: number) {
    row.current?.scrollBy({
      left: direction * forward() * CARDS_PER_STEP * CARD_STEP_PX,
      behavior: prefersReducedMotion() ? 'auto' : 'smooth',
    });
  }

  return (
    <section>
      <SectionHeading {...heading}>
        {count > CARDS_PER_STEP && (
          <div className={styles.arrows}>
            <IconButton
              svg={left}
              size={16}
              label={t`Previous: ${title}`}
              aria-disabled={position === 'start'}
              onClick={() => step(-1)}
            />
            <IconButton
              svg={right}
              size={16}
              label={t`Next: ${title}`}
              aria-disabled={position === 'end'}
              onClick={() => step(1)}
            />
          </div>
        )}
      </SectionHeading>
      <ul ref={row} className={cx('scroller', styles.row)} onScroll={(event) => updatePosition(event.currentTarget)}>
        {children}
      </ul>
    </section>
  );
}
