import { prefersReducedMotion } from '../timing.ts';

/** Runs an animation, unless the player has asked for reduced motion. */
export function move(node: Element, frames: PropertyIndexedKeyframes | Keyframe[], options: KeyframeAnimationOptions) {
  return prefersReducedMotion() ? undefined : node.animate(frames, options);
}

export function pulse(tile: Element, iterations = 1): void {
  const face = tile.firstElementChild;
  if (face) move(face, { transform: ['none', 'scale(1.16)', 'none'] }, { duration: 520, easing: 'ease', iterations });
}
