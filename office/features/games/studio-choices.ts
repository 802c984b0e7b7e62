import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { StudioGame, StudioTheme } from '#contract/play/studio-titles.ts';

const GAMES: Record<StudioGame, MessageDescriptor> = {
  reels: msg`Classic three reels`,
  'five-reels/low': msg`Five reels, low volatility`,
  'five-reels/medium': msg`Five reels, medium volatility`,
  'five-reels/high': msg`Five reels, high volatility`,
  'cascade/low': msg`Cascading slot, low volatility`,
  'cascade/medium': msg`Cascading slot, medium volatility`,
  'cascade/high': msg`Cascading slot, high volatility`,
  fish: msg`Fish shooter`,
  poker: msg`Jacks or Better poker`,
  'pok-deng': msg`Pok Deng`,
  baccarat: msg`Baccarat, played alone`,
  'hi-lo': msg`Hi-lo`,
  'red-or-black/cards': msg`Red or black, with cards`,
  'red-or-black/wheel': msg`Red or black, with a wheel`,
  'live-baccarat': msg`Live baccarat`,
  'live-roulette': msg`Live roulette`,
  'fixtures/football': msg`Fixtures: football`,
  'fixtures/basketball': msg`Fixtures: basketball`,
  'fixtures/volleyball': msg`Fixtures: volleyball`,
  'fixtures/tennis': msg`Fixtures: tennis`,
  'fixtures/badminton': msg`Fixtures: badminton`,
  'fixtures/table-tennis': msg`Fixtures: table tennis`,
  'fixtures/pool': msg`Fixtures: pool`,
  'fixtures/darts': msg`Fixtures: darts`,
  'fixtures/bowling': msg`Fixtures: bowling`,
  'fixtures/boxing': msg`Fixtures: boxing`,
  'fixtures/racing': msg`Fixtures: racing`,
  'fixtures/esports': msg`Fixtures: esports`,
  'match/goals': msg`Instant match, by goals`,
  'match/series': msg`Instant match, by games won`,
  'match/judges': msg`Instant match, by judges`,
  'match/race': msg`Instant race`,
  'draw/lottery': msg`Lottery, every 3 minutes`,
  'draw/quick': msg`Lottery, every minute`,
  'draw/bingo': msg`Bingo`,
};

const THEMES: Record<StudioTheme, MessageDescriptor> = {
  lanterns: msg`Lanterns`,
  phoenix: msg`Phoenix`,
  tiger: msg`Tiger`,
  elephant: msg`Golden elephant`,
  fruit: msg`Fruit`,
  sweets: msg`Sweets`,
  ice: msg`Ice wolf`,
  space: msg`Outer space`,
  shark: msg`Shark`,
  goldfish: msg`Goldfish`,
  'red-table': msg`Red table`,
  'green-table': msg`Green table`,
  stadium: msg`Stadium`,
  arcade: msg`Arcade`,
  'lottery-balls': msg`Lottery balls`,
};

/** The options for a title of the bundled studio. The empty value leaves the choice to the studio. */
export function useStudioChoices() {
  const { i18n, t } = useLingui();
  const options = (names: Record<string, MessageDescriptor>) => [
    { value: '', label: t`Automatic` },
    ...Object.entries(names).map(([value, name]) => ({ value, label: i18n._(name) })),
  ];
  return { studioGame: options(GAMES), studioTheme: options(THEMES) };
}
