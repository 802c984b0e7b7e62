import { t } from '@lingui/core/macro';

export function matchTexts() {
  const virtualNote = t`The contenders are invented and nothing is live: the result comes from your seeds.`;
  return {
    'match/goals': {
      kind: t`virtual match`,
      prompt: t`Who wins this virtual match?`,
      rules: [
        t`A match has five attacks. Each is a goal for the left side 3 times in 9, for the right side 2 times in 9, or no goal.`,
        virtualNote,
      ],
      picks: t`Each attack is a pick of 9: 0 to 2 scores for the left side, and 3 or 4 for the right.`,
    },
    'match/series': {
      kind: t`virtual match`,
      prompt: t`Who wins this virtual match?`,
      rules: [t`The first side to take three games wins. The left side takes a game 6 times in 11.`, virtualNote],
      picks: t`Each game is a pick of 11: 0 to 5 goes to the left side, and the rest to the right.`,
    },
    'match/judges': {
      kind: t({ message: 'virtual match', context: 'Decided by judges' }),
      prompt: t`Who will the five judges choose?`,
      rules: [t`Five judges vote, and the majority wins. Each votes for the left side 4 times in 9.`, virtualNote],
      picks: t`Each vote is a pick of 9: 0 to 3 goes to the left side, and the rest to the right.`,
    },
    'match/race': {
      kind: t`virtual race`,
      prompt: t`Who reaches the line first?`,
      rules: [
        t`One runner dashes at a time, and the first to make three dashes wins. The top lane dashes 3 times in 7, and each other lane 2 times in 7.`,
        virtualNote,
      ],
      picks: t`Each dash is a pick of 7: 0 to 2 is the top lane, 3 or 4 the middle, and 5 or 6 the bottom.`,
    },
  };
}
