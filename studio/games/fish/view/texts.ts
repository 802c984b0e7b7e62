import { t } from '@lingui/core/macro';
import { formatCount, formatPercent } from '#studio/page/format.ts';
import { table } from '#studio/page/views/table.ts';
import { catchesBelow, RANGE, RETURN_TO_PLAYER } from '../volley.ts';
import type { Creature } from './cast.ts';

export const fishTexts = () => ({
  kind: t`fishing`,
  prompt: t`Load ten shots, then tap a fish to fire.`,
  rules: [
    t`Your stake buys a volley of ten shots, so a shot is worth a tenth of it. A catch pays its multiple of one shot. The catches are paid together after the last shot.`,
    t`Tap a fish, and the shot follows it. A shot into open water bounces until it meets a fish, so none is wasted. Each tap fires one shot.`,
    t`You can also choose a kind of fish beside the cannon, and press Fire. On a keyboard, the left and right arrows choose, and Space or Enter fires.`,
    t`The studio decides each catch by chance. A fish that pays more is caught less often, and earlier hits do not weaken it. Skill, timing and a slow connection do not change the return.`,
  ],
  picks: t`Each shot takes one pick from 0 to 9,999, in the order in which the shots met their fish. It catches the fish if the pick is below 9,600 divided by the fish’s multiple.`,
  abandoned: t`If you leave a volley for 10 minutes, its remaining shots are fired at the ×2 fish, and all its catches are paid.`,
  returnNote: t`The return is the same whatever you aim at. The chances beside it are for ten shots at the ×2 fish.`,
  rounds: t`Volleys`,
  betName: () => t`Volley`,
});

export const payTable = (creatures: Creature[]) => [
  table(
    [t`Target`, t`Pays`, t`Chance for each shot`, t`Return`],
    creatures.map(({ name, multiple }) => [
      name,
      `×${formatCount(multiple)}`,
      formatPercent(catchesBelow(multiple) / RANGE),
      formatPercent(RETURN_TO_PLAYER),
    ]),
  ),
];
