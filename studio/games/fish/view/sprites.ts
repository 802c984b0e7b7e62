import { itemAt } from '#studio/shared/picks.ts';
import { blend, disc, glow, paint, paintSprite, shape, TURN, type Pen, type Picture } from './canvas.ts';
import type { Motion } from './cast.ts';
import { HABITS } from './sea.ts';
import type { Colours } from './small-fish.ts';

const POSES = 12;
/** A sprite is this much larger than its creature, to leave room for the glow and the tail. */
const MARGIN = 1.3;
const GOLD = ['#fffbe0', '#ffd964', '#ee9a1c', '#8a4a08'];

export interface Look {
  multiple: number;
  motion: Motion;
  picture: Picture | undefined;
}

function bubble(pen: Pen, radius: number): void {
  glow(pen, 0, 0, radius, '#ffffff05', '#ffffff0a', '#ffffff14', '#ffffff29', '#ffffff8c');
  pen.strokeStyle = '#ffffffd9';
  pen.lineWidth = radius * 0.07;
  pen.lineCap = 'round';
  pen.beginPath();
  pen.arc(0, 0, radius * 0.8, -2.7, -1.95);
  pen.stroke();
}

function stillPose({ motion, picture }: Look, pixels: number, halo: string): HTMLCanvasElement {
  return paintSprite(pixels, (pen) => {
    const half = (motion === 'bubble' ? 0.66 : 1) / MARGIN;
    pen.save();
    pen.shadowColor = halo;
    pen.shadowBlur = pixels * 0.09;
    if (picture) pen.drawImage(picture, -half, -half, half * 2, half * 2);
    pen.restore();
    if (motion === 'bubble' || !picture) bubble(pen, 1 / MARGIN);
  });
}

function movingPose(still: HTMLCanvasElement, motion: Motion, phase: number, heading: number): HTMLCanvasElement {
  const { width } = still;
  return paint(width, width, (pen) => {
    pen.translate(width / 2, width / 2);
    if (motion === 'swim') {
      pen.scale(-heading, 1);
      // The picture is cut into upright strips, which a wave moves more the nearer they are to the tail.
      for (let x = 0; x < width; x += 2) {
        const along = x / width;
        const lift = Math.sin(phase - along * 5) * along ** 2 * width * 0.07;
        pen.drawImage(still, x, 0, 2, width, x - width / 2, lift - width / 2, 2, width);
      }
      return;
    }
    const squeeze = Math.sin(phase) * (motion === 'pulse' ? 0.055 : 0.02);
    pen.rotate(Math.cos(phase) * 0.04);
    pen.scale(1 + squeeze, 1 - squeeze);
    pen.drawImage(still, -width / 2, -width / 2);
  });
}

function net(pen: Pen): void {
  glow(pen, 0, 0, 0.95, '#ffffff00', '#ffffff14', '#ffffff40');
  const knot = (spoke: number, radius: number) =>
    [Math.cos((spoke / 12) * TURN) * radius, Math.sin((spoke / 12) * TURN) * radius] as const;
  pen.strokeStyle = '#ffffffd0';
  pen.lineWidth = 0.022;
  for (let spoke = 0; spoke < 12; spoke++) {
    pen.moveTo(0, 0);
    pen.lineTo(...knot(spoke, 0.92));
    for (const radius of [0.32, 0.62, 0.92]) {
      pen.moveTo(...knot(spoke, radius));
      pen.quadraticCurveTo(...knot(spoke + 0.5, radius * 0.88), ...knot(spoke + 1, radius));
    }
  }
  pen.stroke();
  for (let spoke = 0; spoke < 12; spoke++) disc(pen, ...knot(spoke, 0.92), 0.05, '#ffd964');
}

function sight(pen: Pen): void {
  pen.lineCap = 'round';
  for (const [width, colour] of [
    [0.11, '#00000059'],
    [0.055, '#fff'],
  ] as const) {
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    for (let corner = 0; corner < 4; corner++) {
      pen.beginPath();
      pen.arc(0, 0, 0.9, (corner / 4) * TURN + 0.42, (corner / 4) * TURN + 1.15);
      pen.stroke();
    }
  }
}

/** The barrel points to the right, and turns about the middle of its sprite. */
function barrel(pen: Pen, [light, mid, dark]: Colours): void {
  const across = (half: number, ...colours: string[]) => blend(pen.createLinearGradient(0, -half, 0, half), ...colours);
  const gold = (half: number) => across(half, '#ee9a1c', ...GOLD);
  shape(pen, 'M.1-.42L.62-.3L.66-.18H.1ZM.1 .42L.62 .3L.66 .18H.1Z', gold(0.42));
  shape(pen, 'M0-.27L.86-.17V.17L0 .27Z', across(0.27, mid, light, mid, mid, dark));
  shape(pen, 'M.5-.24h.08v.48h-.08ZM.78-.2L.95-.25Q1.02 0 .95 .25L.78 .2Z', gold(0.25));
}

function mount(pen: Pen, [, mid, dark]: Colours): void {
  disc(pen, 0, 0, 1, blend(pen.createLinearGradient(0, -1, 0, 1), ...GOLD));
  disc(pen, 0, 0, 0.8, blend(pen.createLinearGradient(0, -1, 0, 1), dark, dark, mid));
  for (let rivet = 0; rivet < 12; rivet++) {
    disc(pen, Math.cos((rivet / 12) * TURN) * 0.9, Math.sin((rivet / 12) * TURN) * 0.9, 0.04, '#8a4a08');
  }
}

function coin(pen: Pen): void {
  disc(pen, 0, 0, 1, blend(pen.createLinearGradient(-1, -1, 1, 1), ...GOLD));
  disc(pen, 0, 0, 0.74, blend(pen.createLinearGradient(1, 1, -1, -1), '#ffd964', '#ee9a1c'));
  shape(pen, 'M0-.55Q.1-.1 .55 0Q.1 .1 0 .55Q-.1 .1-.55 0Q-.1-.1 0-.55Z', '#fffbe0');
}

/** Draws outlined lettering that is `pixels` high. */
export const lettering = (text: string, pixels: number, colour: string) =>
  paint(pixels * (text.length * 0.66 + 0.6), pixels * 1.5, (pen) => {
    pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
    pen.font = `600 ${pixels}px Language, Anuphan, system-ui, sans-serif`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.lineJoin = 'round';
    pen.lineWidth = pixels * 0.28;
    pen.strokeStyle = '#140a28';
    pen.strokeText(text, 0, 0);
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
  });

/** Everything is drawn once at the size it is shown at, so that a frame only has to copy pixels. */
export function createSprites(looks: Look[], colours: Colours, scale: number, density: number) {
  const [light, , dark] = colours;
  const even = (size: number) => Math.ceil((size * scale * density) / 2) * 2;
  const kinds = looks.map((look, kind) => {
    const { size } = itemAt(HABITS, kind);
    const isPrize = look.multiple >= 30;
    return {
      motion: look.motion,
      still: stillPose(look, even(size * MARGIN), isPrize ? '#fff3c4' : dark),
      poses: new Map<number, HTMLCanvasElement>(),
      net: paintSprite(even(size * 1.1 + 22), net),
      sight: paintSprite(even(size + 18), sight),
      label: lettering(`×${look.multiple}`, Math.max(12 * density, even(9 + size / 13)), isPrize ? '#ffd964' : '#fff'),
    };
  });

  return {
    of: (kind: number) => itemAt(kinds, kind),
    pose(kind: number, stroke: number, heading: number): HTMLCanvasElement {
      const { motion, still, poses } = itemAt(kinds, kind);
      const step = Math.floor(stroke * POSES) % POSES;
      const key = motion === 'swim' ? (step + 1) * heading : step;
      const pose = poses.get(key) ?? movingPose(still, motion, (step / POSES) * TURN, heading);
      poses.set(key, pose);
      return pose;
    },
    barrel: paintSprite(Math.ceil(136 * density * Math.min(1, scale + 0.12)), (pen) => barrel(pen, colours)),
    mount: paintSprite(Math.ceil(56 * density), (pen) => mount(pen, colours)),
    shot: paintSprite(even(38), (pen) => glow(pen, 0, 0, 1, '#fff', '#fff', `${light}99`, `${light}33`, `${light}00`)),
    bubbles: [6, 9, 14].map((size) => paintSprite(even(size), (pen) => bubble(pen, 1))),
    coin: paintSprite(even(26), coin),
  };
}
export type Sprites = ReturnType<typeof createSprites>;
