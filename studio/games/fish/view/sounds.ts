import { sound } from '#studio/page/sound/sound.ts';

export const sounds = {
  load(): void {
    for (let shell = 0; shell < 4; shell++) {
      sound.tone({ hz: 190 + shell * 25, toHz: 120, ms: 45, afterMs: shell * 60, wave: 'square', volume: 0.1 });
    }
  },
  fire(): void {
    sound.tone({ hz: 420, toHz: 90, ms: 150, wave: 'triangle', volume: 0.35 });
    sound.noise({ hz: 1800, toHz: 300, ms: 130, volume: 0.16 });
  },
  splash: () => sound.noise({ hz: 500, toHz: 1500, ms: 120, volume: 0.14 }),
  escape: () => sound.tone({ hz: 260, toHz: 170, ms: 90, volume: 0.12 }),
  /** It is a plain pop and not a tune, because the volley may still return less than its stake. */
  haul: () => sound.tone({ hz: 240, toHz: 620, ms: 90, volume: 0.25 }),
};
