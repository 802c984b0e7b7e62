import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { box, element, labelAsImage } from '#studio/page/dom.ts';
import { itemAt } from '#studio/shared/picks.ts';
import type { DrawView } from '#studio/shared/protocol.ts';
import { pocketColour } from '../../red-or-black/rules.ts';
import { liveRoulette } from '../rules.ts';

const READ_OUT = 6;

export function createRecentNumbers() {
  const node = box('live-roulette-recent');
  return {
    node,
    show(newestFirst: DrawView[]): void {
      const marks = newestFirst.map(({ numbers }) => {
        const mark = element('b', {}, String(itemAt(numbers, 0)));
        mark.dataset.colour = pocketColour(itemAt(numbers, 0));
        return mark;
      });
      const results = newestFirst
        .slice(0, READ_OUT)
        .map(({ numbers }) => liveRoulette.describeDraw(i18n, numbers))
        .join(', ');
      node.replaceChildren(...(results ? marks : [t`No results yet`]));
      labelAsImage(node, results ? t`Recent results, newest first: ${results}` : t`No results yet`);
    },
  };
}
