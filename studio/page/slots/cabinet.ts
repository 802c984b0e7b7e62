import { REELS } from '../../shared/slots/strips.ts';
import { box, element } from '../dom.ts';
import type { Frame } from '../stage.ts';
import { symbolImage } from '../views/symbol-image.ts';
import { paintBackdrop } from './backdrop.ts';
import { move } from './motion.ts';

/** In em, as in slots.css. A row's height gives way to the room that there is. */
const WIDTH = REELS * 5 + 1.6;
const TRIM_HEIGHT = 5.2;
const ROW = { least: 3.9, most: 5.4 };
const LARGEST_EM = 22;
/** In pixels. With less room than this, the title's picture is left out. */
const SMALLEST_HEADER = { above: 40, beside: 110 };
/** Below this height, the picture stands beside the name instead of behind it. */
const TALL_HEADER = 130;

const clamp = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** What surrounds a slot's grid: the scene of its cover, a frame, a sign above and below, and a banner. */
export function createCabinet(frame: Frame, rows: number, grid: HTMLElement, topSign: HTMLElement) {
  const { theme } = frame;
  const picture = (rank: number, className: string) =>
    Object.assign(symbolImage(theme, rank, { decorative: true }), { className });
  const hero = picture(0, 'slot-hero');
  const name = theme.wordmarkUrl
    ? element('img', { className: 'slot-name', src: theme.wordmarkUrl, alt: '' })
    : box('slot-name', theme.name);
  const header = box('slot-header', picture(1, 'slot-prop'), picture(2, 'slot-prop'), hero, name);
  header.setAttribute('aria-hidden', 'true');
  const backdrop = element('canvas', { className: 'slot-backdrop' });
  const banner = box('slot-banner');
  const bottomSign = box('slot-sign slot-bottom-sign');
  const machine = box('slot-machine', box('slot-window', grid, banner), box('slot-sign', topSign), bottomSign);
  const node = box('slot', backdrop, header, machine);
  node.style.setProperty('--rows', String(rows));
  banner.hidden = true;

  function layOut() {
    const { clientWidth: width, clientHeight: height } = node;
    const em = Math.min((width - 12) / WIDTH, height / (rows * ROW.least + TRIM_HEIGHT), LARGEST_EM);
    const side = width - WIDTH * em;
    const isWide = width > height * 1.5 && side - 24 >= SMALLEST_HEADER.beside;
    const row = clamp(ROW.least, ((isWide ? height : height * 0.66) / em - TRIM_HEIGHT) / rows, ROW.most);
    const above = height - (rows * row + TRIM_HEIGHT) * em;
    const size = isWide ? Math.min(side - 24, height * 0.8, 340) : Math.min(above, 260);
    node.style.fontSize = `${em}px`;
    node.style.setProperty('--row', `${row}em`);
    node.style.setProperty('--header', `${size}px`);
    node.dataset.header = isWide ? 'beside' : size < TALL_HEADER ? 'low' : 'above';
    header.hidden = size < SMALLEST_HEADER.above;

    const scene = node.getBoundingClientRect();
    const focus = (header.hidden ? machine : hero).getBoundingClientRect();
    paintBackdrop(backdrop, theme, {
      x: focus.left - scene.left + focus.width / 2,
      y: focus.top - scene.top + focus.height / 2,
      size: clamp(70, focus.height, 220),
    });
  }
  new ResizeObserver(layOut).observe(node);

  return {
    node,
    setSign: (...content: (Node | string)[]) => bottomSign.replaceChildren(...content),
    setFree: (isFree: boolean) => node.classList.toggle('slot-free', isFree),

    showBanner(figure: string, heading: string, note = ''): void {
      banner.replaceChildren(element('b', {}, figure), element('strong', {}, heading), element('span', {}, note));
      banner.hidden = false;
      move(banner, { opacity: [0, 1], transform: ['scale(0.8)', 'none'] }, { duration: 280, easing: 'ease-out' });
    },

    hideBanner(): void {
      banner.hidden = true;
    },

    celebrate(): void {
      move(hero, { transform: ['none', 'scale(1.14) rotate(-5deg)', 'none'] }, { duration: 600, iterations: 2 });
    },
  };
}
