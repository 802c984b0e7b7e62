import { sound } from '../sound/sound.ts';

const semitones = (hz: number, steps: number) => hz * 2 ** (steps / 12);

/** These mark what happens on the reels. The sound of a win is the frame's, and plays only above the stake. */
export const slotSounds = {
  reelStop(reel: number) {
    sound.tone({ hz: semitones(150, reel), toHz: 70, ms: 110, wave: 'triangle', volume: 0.35 });
    sound.noise({ hz: 1800, ms: 30, volume: 0.12 });
  },
  expand: () => sound.noise({ hz: 300, toHz: 2600, ms: 380, volume: 0.18 }),
  burst() {
    sound.noise({ hz: 2600, toHz: 500, ms: 160, volume: 0.2 });
    sound.tone({ hz: 420, toHz: 160, ms: 90, volume: 0.2 });
  },
  freeSpins() {
    for (const hz of [392, 587]) sound.tone({ hz, ms: 900, volume: 0.16 });
  },
};
