import type { I18n } from '@lingui/core';
import { itemAt, sum, times } from '#studio/shared/picks.ts';
import type { Title } from '#studio/shared/titles.ts';

const TEAMS = [
  /* i18n */ 'Mango Bay',
  /* i18n */ 'Teak Town',
  /* i18n */ 'Kite Hill',
  /* i18n */ 'Otter Creek',
  /* i18n */ 'Firefly Pier',
  /* i18n */ 'Misty Peak',
  /* i18n */ 'Lime Grove',
];

const BIRDS = [
  /* i18n */ 'Gold Comb',
  /* i18n */ 'Early Riser',
  /* i18n */ 'Sticky Rice',
  /* i18n */ 'Silk Tail',
  /* i18n */ 'Little Chilli',
];

/** The names are invented, and a title always gets the same ones. */
export function contenderName(i18n: I18n, { gameId, cast }: Title, contender: number): string {
  const names = cast === 'birds' ? BIRDS : TEAMS;
  const first = sum(times(gameId.length, (index) => gameId.charCodeAt(index)));
  return i18n._(itemAt(names, (first + contender) % names.length));
}
