import { blend, disc, glow, paint, shape, type Pen } from './canvas.ts';

// Like the titles' symbols, these face left in a box of 160 pixels.
const BOX = 160;

export type Colours = readonly [light: string, mid: string, dark: string];

const downward = (pen: Pen, top: number, bottom: number, ...colours: string[]) =>
  blend(pen.createLinearGradient(0, top, 0, bottom), ...colours);

/** Fills the body, adds its markings, and shades it to look round. */
function body(pen: Pen, path: string, fill: CanvasGradient, mark: () => void): void {
  shape(pen, path, fill);
  pen.save();
  pen.clip(new Path2D(path));
  mark();
  shape(pen, path, downward(pen, 78, 118, '#20104000', '#20104059'));
  glow(pen, 52, 58, 34, '#ffffff8c', '#ffffff00');
  pen.restore();
}

function eye(pen: Pen, x: number, y: number, radius: number): void {
  disc(pen, x, y, radius, '#fff');
  disc(pen, x - 1, y, radius * 0.68, '#241338');
  disc(pen, x - 2.5, y - 2, radius * 0.24, '#fff');
}

function stripes(pen: Pen, path: string, width: number, colour: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke(new Path2D(path));
}

export const drawMinnow = ([light, mid]: Colours) =>
  paint(BOX, BOX, (pen) => {
    shape(pen, 'M108 80Q130 54 156 50Q142 80 156 110Q130 106 108 80Z', downward(pen, 50, 110, light, '#fff', light));
    shape(pen, 'M54 58Q72 34 96 42Q88 54 94 68ZM62 102Q76 120 92 116Q86 106 88 94Z', light);
    body(pen, 'M4 81C22 48 78 46 122 75V85C78 114 22 112 4 81Z', downward(pen, 52, 104, light, light, '#fff'), () =>
      stripes(pen, 'M44 80Q84 74 124 80', 7, `${mid}b3`),
    );
    eye(pen, 28, 75, 9);
  });

export const drawClownfish = ([, , dark]: Colours) =>
  paint(BOX, BOX, (pen) => {
    const fins = downward(pen, 28, 132, '#ff5a2b', '#ffb03a', '#ff5a2b');
    shape(pen, 'M112 81C126 52 154 52 154 81C154 110 126 110 112 81Z', fins);
    shape(
      pen,
      'M44 52C52 26 80 28 86 44C100 34 114 48 110 68ZM54 108C58 132 82 132 84 112C96 124 110 112 106 94Z',
      fins,
    );
    body(pen, 'M6 83C12 42 78 32 122 71V91C80 126 14 120 6 83Z', downward(pen, 44, 116, '#ffa53c', '#ff6a1f'), () => {
      const bands = 'M44 40Q60 80 44 122M86 40Q72 80 88 122M116 60Q110 80 116 100';
      stripes(pen, bands, 17, dark);
      stripes(pen, bands, 12, '#fff');
    });
    shape(pen, 'M58 86Q80 80 76 102Q62 102 58 86Z', '#ffc04d');
    eye(pen, 26, 74, 8.5);
  });

export const drawAngelfish = ([light, mid, dark]: Colours) =>
  paint(BOX, BOX, (pen) => {
    const fins = downward(pen, 4, 156, '#fff', light, '#ffd23f', light, '#fff');
    shape(pen, 'M40 56C56 20 96 4 134 4C110 26 104 52 108 80C104 108 110 134 134 156C96 156 56 140 40 106Z', fins);
    shape(pen, 'M106 80Q128 58 154 54Q142 80 154 106Q128 102 106 80Z', downward(pen, 54, 106, light, '#ffd23f', light));
    body(pen, 'M6 84C30 34 86 30 118 80C86 130 32 126 6 84Z', downward(pen, 42, 120, '#fff3a1', '#ffc21f'), () => {
      stripes(pen, 'M52 36Q64 80 52 126M92 40Q100 80 92 122', 9, mid);
      stripes(pen, 'M72 36Q84 80 72 126', 6, dark);
    });
    eye(pen, 32, 75, 7.5);
  });
