import type { I18n } from '@lingui/core';
import { cardOf, pointsOf } from '#studio/shared/cards.ts';
import { sum } from '#studio/shared/picks.ts';

/** The kinds of hand, weakest first. */
const KINDS = ['points', 'pictures', 'straight', 'straight-flush', 'tong', 'pok'] as const;

export interface Hand {
  kind: (typeof KINDS)[number];
  points: number;
  /** The greater one wins. */
  strength: number;
  /** The stakes that it wins from a weaker hand. */
  deng: number;
}

const JACK = 10;
const HIGH_ACE = 13;
const POK = 8;

/** Values a hand of two or three cards. */
export function handOf(numbers: readonly number[]): Hand {
  const cards = numbers.map(cardOf);
  const points = sum(cards.map(pointsOf)) % 10;
  const ranks = new Set(cards.map(({ rank }) => rank || HIGH_ACE));
  const [lowest, highest] = [Math.min(...ranks), Math.max(...ranks)];
  const isOneSuit = new Set(cards.map(({ suit }) => suit)).size === 1;
  const hand = (kind: Hand['kind'], order: number, deng: number) => ({
    kind,
    points,
    strength: KINDS.indexOf(kind) * 100 + order,
    deng,
  });

  if (cards.length === 2) return hand(points >= POK ? 'pok' : 'points', points, isOneSuit || ranks.size === 1 ? 2 : 1);
  if (ranks.size === 1) return hand('tong', highest, 5);
  if (ranks.size === 3 && highest - lowest === 2)
    return isOneSuit ? hand('straight-flush', highest, 5) : hand('straight', highest, 3);
  if (lowest >= JACK && highest < HIGH_ACE) return hand('pictures', 0, 3);
  return hand('points', points, isOneSuit ? 3 : 1);
}

const NAMES = {
  points: /* i18n */ '{points, plural, one {# point} other {# points}}',
  pictures: /* i18n */ 'Three pictures',
  straight: /* i18n */ 'Run',
  'straight-flush': /* i18n */ 'Run in one suit',
  tong: /* i18n */ 'Tong',
  pok: /* i18n */ 'Pok {points}',
};

export function handName(i18n: I18n, { kind, points, deng }: Hand): string {
  const name = i18n._(NAMES[kind], { points });
  return deng > 1 ? i18n._('{name}, {deng} deng', { name, deng }) : name;
}
