import { element } from '#studio/page/dom.ts';
import { pocketColour, POCKETS } from '../../red-or-black/rules.ts';

const SIZE = 560;
const TURN = 2 * Math.PI;
const COLOURS = { red: '#c81c38', black: '#15122b', zero: '#097a54' };
const GOLD = '#f3cf7a';

/** Paints the turning part of the wheel once, with the zero at the top. Lengths are hundredths of its radius. */
export function paintRotor(): HTMLCanvasElement {
  const canvas = element('canvas', { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  pen.setTransform(SIZE / 200, 0, 0, SIZE / 200, SIZE / 2, SIZE / 2);

  const disc = (radius: number, fill: string | CanvasGradient, y = 0) => {
    pen.beginPath();
    pen.arc(0, y, radius, 0, TURN);
    pen.fillStyle = fill;
    pen.fill();
    pen.stroke();
  };
  const shaded = (radius: number, inner: string, outer: string) => {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    gradient.addColorStop(0, inner);
    gradient.addColorStop(1, outer);
    return gradient;
  };

  const slice = TURN / POCKETS.length;
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 0.7, textAlign: 'center', font: '600 11px Anuphan, sans-serif' });
  for (const pocket of POCKETS) {
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, 99, -TURN / 4 - slice / 2, -TURN / 4 + slice / 2);
    pen.closePath();
    pen.fillStyle = COLOURS[pocketColour(pocket)];
    pen.fill();
    pen.stroke();
    pen.fillStyle = '#fff';
    pen.fillText(String(pocket), 0, -85);
    pen.rotate(slice);
  }

  pen.lineWidth = 1.4;
  disc(79, 'rgb(0 0 0 / 35%)');
  disc(60, shaded(60, '#c47b38', '#4a2210'));
  pen.lineWidth = 0.4;
  for (let spoke = 0; spoke < 8; spoke++) {
    pen.strokeRect(0, -60, 0, 60);
    pen.rotate(TURN / 8);
  }
  pen.strokeStyle = '#8a5a12';
  for (let arm = 0; arm < 4; arm++) {
    pen.fillStyle = shaded(44, '#fff3c9', '#e0a53a');
    pen.fillRect(-2, -40, 4, 40);
    disc(5, GOLD, -42);
    pen.rotate(TURN / 4);
  }
  disc(15, shaded(15, '#fffbe8', '#d3922a'));
  return canvas;
}
