import { i18n } from '@lingui/core';
import { contenderName } from '../names.ts';
import { CONTENDERS, NOBODY, scoresOf, type MatchFormat, type Plays } from '../rules.ts';
import { itemAt, times } from '#studio/shared/picks.ts';
import { box } from '#studio/page/dom.ts';
import { sound } from '#studio/page/sound/sound.ts';
import type { Theme } from '#studio/page/theme.ts';
import { animationDelay } from '#studio/page/timing.ts';
import { symbolImage } from '#studio/page/views/symbol-image.ts';
import type { Scene } from '#studio/page/sides/side-stage.ts';

const PLAY_MS = 600;

/** Shows two contenders, their score, and a mark for each play that points to its scorer. */
export function createMatchScene(theme: Theme, format: MatchFormat, legend: string): Scene<Plays> {
  const contenders = times(2, (contender) => {
    const crest = box('crest', symbolImage(theme, 0, { decorative: true }));
    const node = box('contender', crest, box('side-name', contenderName(i18n, theme.title, contender)));
    node.dataset.side = itemAt(CONTENDERS, contender);
    return node;
  });
  const score = box('score');
  const marks = times(format.maxPlays, () => box('mark'));

  return {
    node: box(
      'felt pitch',
      box('versus', itemAt(contenders, 0), score, itemAt(contenders, 1)),
      box('marks', ...marks),
      box('legend', legend),
    ),
    size: [20, 14],
    reset() {
      score.textContent = '0–0';
      for (const node of contenders) node.classList.remove('ahead');
      for (const mark of marks) delete mark.dataset.side;
    },
    async show(plays) {
      sound.play('whistle');
      for (const [index, scorer] of plays.entries()) {
        await animationDelay(PLAY_MS);
        itemAt(marks, index).dataset.side = scorer === NOBODY ? 'nobody' : itemAt(CONTENDERS, scorer);
        sound.play(scorer === NOBODY ? 'tick' : 'stop');
        const scores = scoresOf(format, plays.slice(0, index + 1));
        score.textContent = scores.join('–');
        for (const [contender, node] of contenders.entries()) {
          node.classList.toggle('ahead', itemAt(scores, contender) > itemAt(scores, 1 - contender));
        }
      }
      return '';
    },
  };
}
