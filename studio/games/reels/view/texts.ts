import { t } from '@lingui/core/macro';
import type { GameTexts } from '#studio/page/stage.ts';
import { FEATURE } from '../strips.ts';

export function reelTexts(rulesId: string): GameTexts {
  const { price, boost } = FEATURE;
  const reelPicks = t`Each reel takes a pick of 32, left to right. It is the stop on the middle line, counted from 0 along the strip.`;
  const notes: Record<string, string> = {
    'reels/jackpot': t`As a jackpot game, it feeds the pool three times as much as other games, and has three times their chance of winning it.`,
    'reels/feature': t`You can buy the wild reel for ${price} stakes. For one spin the middle reel stands for any symbol, and every pay is multiplied by ${boost}. It always returns something, most often less than its price.`,
  };
  return {
    kind: t`reels`,
    prompt: t`Match two or three on the middle line`,
    rules: [t`Only the middle line pays: three of a kind, or a pair on any two reels.`, notes[rulesId] ?? ''],
    picks: rulesId === 'reels/feature' ? t`${reelPicks} A wild reel takes none.` : reelPicks,
    rounds: t`Spins`,
    betName: (bet) => (bet === 'feature' ? t`Wild reel` : t`Normal spin`),
  };
}
