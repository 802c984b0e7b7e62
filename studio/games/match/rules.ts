import { itemAt, sum, type Picker } from '#studio/shared/picks.ts';
import { contenderName } from './names.ts';
import { pickASide, type Side } from '#studio/shared/pick-a-side.ts';

/** A match is a series of plays. Each is one pick, which gives a point to one contender or to nobody. */
export interface MatchFormat {
  /** Each contender's share of a pick's range, in order. What is left of the range scores for nobody. */
  weights: number[];
  range: number;
  maxPlays: number;
  /** The match ends early when a contender reaches this score. */
  target?: number;
}

export const MATCH_FORMATS = {
  goals: { weights: [3, 2], range: 9, maxPlays: 5 },
  series: { weights: [6, 5], range: 11, maxPlays: 5, target: 3 },
  judges: { weights: [4, 5], range: 9, maxPlays: 5 },
  race: { weights: [3, 2, 2], range: 7, maxPlays: 7, target: 3 },
} satisfies Record<string, MatchFormat>;

/** Prices are set to return this much, then rounded down to a hundredth. */
const TARGET_RETURN = 0.95;
export const CONTENDERS = ['a', 'b', 'c'];
export const NOBODY = -1;

/** The index of the contender who scored each play, or `NOBODY`. */
export type Plays = number[];

export const scoresOf = ({ weights }: MatchFormat, plays: Plays) =>
  weights.map((_, contender) => plays.filter((scorer) => scorer === contender).length);

const isOver = (format: MatchFormat, plays: Plays) =>
  plays.length === format.maxPlays || scoresOf(format, plays).some((score) => score === format.target);

export function playMatch(format: MatchFormat, pick: Picker): Plays {
  const scorers = format.weights.flatMap((weight, contender) => Array<number>(weight).fill(contender));
  const plays: Plays = [];
  while (!isOver(format, plays)) plays.push(scorers[pick(format.range)] ?? NOBODY);
  return plays;
}

function winnerOf(format: MatchFormat, plays: Plays): string {
  const scores = scoresOf(format, plays);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? itemAt(CONTENDERS, scores.indexOf(best)) : 'draw';
}

function chanceOf(format: MatchFormat, bet: string, plays: Plays = []): number {
  if (isOver(format, plays)) return Number(winnerOf(format, plays) === bet);
  const branches = [...format.weights.entries(), [NOBODY, format.range - sum(format.weights)] as const];
  return sum(
    branches.map(([scorer, weight]) => weight && (weight / format.range) * chanceOf(format, bet, [...plays, scorer])),
  );
}

function match(format: MatchFormat) {
  const price = (chance: number) => Math.floor((100 * TARGET_RETURN) / chance) / 100;
  const sides = format.weights.map((_, contender): Side => {
    const bet = itemAt(CONTENDERS, contender);
    return { bet, pays: price(chanceOf(format, bet)), name: (i18n, title) => contenderName(i18n, title, contender) };
  });
  const drawChance = chanceOf(format, 'draw');
  if (drawChance > 0) sides.splice(1, 0, { bet: 'draw', pays: price(drawChance), name: (i18n) => i18n._('Draw') });

  return pickASide({
    sides,
    deal: (pick) => playMatch(format, pick),
    winner: (plays) => winnerOf(format, plays),
    chances: () => sides.map(({ bet }) => chanceOf(format, bet)),
    describe: (i18n, plays, title) =>
      scoresOf(format, plays)
        .map((score, contender) => `${contenderName(i18n, title, contender)} ${score}`)
        .join(', '),
  });
}

export const rules = {
  'match/goals': match(MATCH_FORMATS.goals),
  'match/series': match(MATCH_FORMATS.series),
  'match/judges': match(MATCH_FORMATS.judges),
  'match/race': match(MATCH_FORMATS.race),
};
