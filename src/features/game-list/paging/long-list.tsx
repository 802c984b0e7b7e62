import {
  startTransition,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { hasScrolled } from '#src/lib/scrolling.ts';
import type { Range } from './game-source.ts';
import styles from './long-list.module.css';

const OVERSCAN_PX = 900;

/** A group of games that fills whole rows, so that it can be unmounted without moving the others. */
export interface Block extends Range {
  rows: number;
}

interface LongListProps {
  blocks: Block[];
  range: Range;
  onRange: (range: Range) => void;
  /** Sets `--row-pitch`, the height of a row with its gap. */
  className?: string;
  children: (block: Block) => ReactNode;
}

const rowsIn = (blocks: Block[]) => blocks.reduce((sum, { rows }) => sum + rows, 0);

// Its height comes from CSS alone, so a restored scroll position is correct before anything is measured.
const Spacer = ({ blocks }: { blocks: Block[] }) => (
  <div className={styles.spacer} style={{ '--rows': rowsIn(blocks) } as CSSProperties} />
);

/** Renders only the blocks that are near the screen. */
export function LongList({ blocks, range, onRange, className, children }: LongListProps) {
  const list = useRef<HTMLDivElement>(null);

  const updateRange = useEffectEvent(() => {
    const box = list.current?.getBoundingClientRect();
    if (!box) return;
    const rowHeight = box.height / rowsIn(blocks);
    let top = box.top;
    const near = blocks.filter(({ rows }) => {
      const blockTop = top;
      top += rows * rowHeight;
      return top > -OVERSCAN_PX && blockTop < innerHeight + OVERSCAN_PX;
    });
    const [start, end] = [near[0]?.start, near.pop()?.end];
    if (start === undefined || end === undefined) return;
    if (start !== range.start || end !== range.end) onRange({ start, end });
  });
  const length = blocks[blocks.length - 1]?.end;
  useLayoutEffect(() => {
    // Measuring before the first paint is needed only when the page may open already scrolled.
    if (hasScrolled()) return updateRange();
    const frame = requestAnimationFrame(() => startTransition(() => updateRange()));
    return () => cancelAnimationFrame(frame);
  }, [length, className, range]);
  useEffect(() => {
    const listener = () => updateRange();
    for (const type of ['scroll', 'resize']) addEventListener(type, listener, { passive: true });
    return () => ['scroll', 'resize'].forEach((type) => removeEventListener(type, listener));
  }, []);

  return (
    <div ref={list} className={className}>
      <Spacer blocks={blocks.filter(({ end }) => end <= range.start)} />
      {blocks
        .filter(({ start, end }) => end > range.start && start < range.end)
        .map((block) => (
          <div key={block.start} className={styles.block}>
            {children(block)}
          </div>
        ))}
      <Spacer blocks={blocks.filter(({ start }) => start >= range.end)} />
    </div>
  );
}
