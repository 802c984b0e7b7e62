import { parseStrips } from '#studio/shared/slots/strips.ts';
import type { LineVariant } from './lines.ts';

/** Receipts are checked against these, so a released variant must never change. Add another instead. */
export const VARIANTS: LineVariant[] = [
  {
    volatility: 'low',
    strips: parseStrips([
      'KQAQ3Q5KJA3JK41K524J34JQA5A2SQJ1',
      '4AWAJKQ2J541Q13KAJ4QA3KJWKQ325S5',
      '5KQW52JSJ2KA4AQJ315KSA4J3WAQ34K1',
      '43S4AQ4123AKJQ25J3KAWKQ515JAKJWQ',
      'J4K3A13KQJASA4J1QWJ5KQ32524KW5AQ',
    ]),
    // prettier-ignore
    pays: [
      [40, 200, 500], [40, 120, 300], [25, 80, 250], [25, 60, 150], [25, 60, 150],
      [20, 30, 80], [20, 30, 80], [10, 25, 75], [10, 25, 75],
    ],
    freeSpins: [8, 12, 20],
    freeMultiplier: 1,
    featurePrice: 23,
    freeSpinsEvery: 89,
    odds: {
      spin: { returnToPlayer: 0.959983, anyReturn: 0.384, aboveStake: 0.199 },
      feature: { returnToPlayer: 0.962086, anyReturn: 0.985, aboveStake: 0.317 },
    },
  },
  {
    volatility: 'medium',
    strips: parseStrips([
      'SKAQ4JQ2414AKJ3JQ3J5Q3AJ5Q1AK2K5',
      '5WJK54124QAK1SJ3JQ54QA3A3WK2QAKJ',
      'KA1S45J5W23Q235J1KQAK4AQ34QAJQKJ',
      'A2WK3A32QKJA5Q4J5S4513KJQJ1A4WKQ',
      '4JS31K4AJ3KJKA4QWQK3Q15QJ52A2A5J',
    ]),
    // prettier-ignore
    pays: [
      [75, 300, 1250], [40, 150, 600], [35, 120, 400], [25, 75, 250], [25, 75, 250],
      [15, 35, 125], [15, 35, 125], [8, 20, 100], [8, 20, 100],
    ],
    freeSpins: [10, 15, 20],
    freeMultiplier: 2,
    featurePrice: 45,
    freeSpinsEvery: 140,
    odds: {
      spin: { returnToPlayer: 0.959951, anyReturn: 0.372, aboveStake: 0.174 },
      feature: { returnToPlayer: 0.962039, anyReturn: 0.993, aboveStake: 0.288 },
    },
  },
  {
    volatility: 'high',
    strips: parseStrips([
      '5AK3AJQ545Q23QKJ1AJKJQ4SQ31J4KA2',
      'QA5WQ2JSQ35A432A5KJ41KJK1QA3JK4A',
      'AJ43J5JK3S1A43Q54Q1AQK52AQK2WQKJ',
      '15W5AJQ42JK43A3KJQA342KS5JAWQ1QK',
      '1KJ5AJ3AQ3Q5SJ1Q42WA43J54AK2KQJK',
    ]),
    // prettier-ignore
    pays: [
      [75, 500, 2500], [50, 250, 1500], [35, 200, 600], [20, 100, 400], [20, 100, 400],
      [8, 40, 200], [8, 40, 200], [6, 20, 80], [6, 20, 80],
    ],
    freeSpins: [10, 15, 20],
    freeMultiplier: 3,
    featurePrice: 57,
    freeSpinsEvery: 140,
    odds: {
      spin: { returnToPlayer: 0.959955, anyReturn: 0.34, aboveStake: 0.129 },
      feature: { returnToPlayer: 0.961984, anyReturn: 0.987, aboveStake: 0.25 },
    },
  },
];
