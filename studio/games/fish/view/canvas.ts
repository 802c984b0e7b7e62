import { element } from '#studio/page/dom.ts';

export type Picture = HTMLCanvasElement | HTMLImageElement;
export type Pen = CanvasRenderingContext2D;
export interface Point {
  x: number;
  y: number;
}

export const TURN = Math.PI * 2;
export const between = (least: number, most: number) => least + Math.random() * (most - least);
export const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const angleTo = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext('2d', settings);
  if (!pen) throw new Error('The browser cannot draw on a canvas');
  return pen;
}

export function paint(width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = element('canvas', { width: Math.ceil(width), height: Math.ceil(height) });
  draw(penOf(canvas));
  return canvas;
}

/** Draws a square sprite of `pixels`, in a box from -1 to 1. */
export const paintSprite = (pixels: number, draw: (pen: Pen) => void) =>
  paint(pixels, pixels, (pen) => {
    pen.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
    draw(pen);
  });

/** A picture that fails to load is left out, so that the game can still be played. */
export const loadPicture = (src: string) =>
  new Promise<Picture | undefined>((resolve) => {
    const image = element('img', { src });
    image.addEventListener('load', () => resolve(image));
    image.addEventListener('error', () => resolve(undefined));
  });

/** Spreads the colours evenly over a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export function glow(pen: Pen, x: number, y: number, radius: number, ...colours: string[]): void {
  disc(pen, x, y, radius, blend(pen.createRadialGradient(x, y, 0, x, y, radius), ...colours));
}

export function shape(pen: Pen, path: string, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}
