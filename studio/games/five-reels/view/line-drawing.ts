import { t } from '@lingui/core/macro';
import { element, labelAsImage } from '#studio/page/dom.ts';
import { createLineLayer, drawPath } from '#studio/page/slots/line-layer.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { REELS } from '#studio/shared/slots/strips.ts';
import { LINES, ROWS } from '../lines.ts';

/** `shift` moves the line off the cells' middle, so that lines which share cells stay apart. */
export function drawLine(line: number, shift = 0, colour = line): SVGElement {
  const heights = itemAt(LINES, line).map((row) => row + 0.5 + shift);
  const middles = heights.map((y, reel) => `L${reel + 0.5} ${y}`).join('');
  return drawPath(`M0 ${heights[0]}${middles}H${REELS}`, colour);
}

export const lineChart = () =>
  element(
    'ol',
    { className: 'five-reels-chart' },
    ...LINES.map((rows, index) => {
      const [line, path] = [index + 1, rows.map((row) => row + 1).join(', ')];
      const figure = element('div', {}, createLineLayer(ROWS, drawLine(index)), String(line));
      return element('li', {}, labelAsImage(figure, t`Line ${line}: rows ${path}`));
    }),
  );
