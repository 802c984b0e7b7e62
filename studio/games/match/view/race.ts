import { i18n } from '@lingui/core';
import { contenderName } from '../names.ts';
import { CONTENDERS, scoresOf, type MatchFormat, type Plays } from '../rules.ts';
import { itemAt } from '#studio/shared/picks.ts';
import { box } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Theme } from '#studio/page/theme.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';
import type { Scene } from '#studio/page/sides/side-stage.ts';

const DASH_MS = 480;

export function createRaceScene(theme: Theme, format: MatchFormat & { target: number }): Scene<Plays> {
  const lanes = format.weights.map((_, contender) => {
    const runner = box('runner', box('crest', symbolImage(theme, 0, { decorative: true })));
    const lane = box('lane', box('side-name', contenderName(i18n, theme.title, contender)), runner);
    lane.dataset.side = itemAt(CONTENDERS, contender);
    return lane;
  });

  function showAfter(plays: number[]): void {
    for (const [contender, dashes] of scoresOf(format, plays).entries()) {
      const lane = itemAt(lanes, contender);
      lane.style.setProperty('--progress', String(dashes / format.target));
      lane.classList.toggle('ahead', dashes === format.target);
    }
  }

  return {
    node: box('felt track', ...lanes),
    size: [20, 13.5],
    reset: () => showAfter([]),
    async show(plays) {
      sound.play('whistle');
      for (let played = 0; played <= plays.length; played++) {
        showAfter(plays.slice(0, played));
        if (played > 0) sound.noise({ hz: 500, toHz: 1600, ms: 300 });
        await animationDelay(DASH_MS);
      }
      return '';
    },
  };
}
