import { parseStrips } from '#studio/shared/slots/strips.ts';
import type { CascadeVariant } from './cascades.ts';

/** Receipts are checked against these, so a released variant must never change. Add another instead. */
export const VARIANTS: CascadeVariant[] = [
  {
    volatility: 'low',
    strips: parseStrips([
      '5QQJS3154K2QAJAA14J3K34JKA52KQAQ',
      'K5J2JK143JJWJ3K45QA24SKKQ1JA3A5Q',
      '31J2KSJ2KA3AJ5143Q5AW4KQJJQAA54Q',
      'AQJ12AS5KKJ4KQW3AJQ53QQ314542KAJ',
      '4QK3SA345K3KQ4J1KJ2K2A1QJJQAJ55A',
    ]),
    // prettier-ignore
    pays: [
      [20, 50, 125], [15, 40, 75], [12, 20, 40], [8, 20, 35], [8, 20, 35],
      [4, 8, 20], [4, 8, 20], [4, 8, 12], [4, 8, 12],
    ],
    multipliers: [1, 2, 3, 4],
    freeSpins: [8, 12, 16],
    freeMultiplier: 2,
    featurePrice: 12,
    freeSpinsEvery: 33,
    odds: {
      spin: { returnToPlayer: 0.967585, anyReturn: 0.596, aboveStake: 0.175 },
      feature: { returnToPlayer: 0.954341, anyReturn: 0.999, aboveStake: 0.343 },
    },
  },
  {
    volatility: 'medium',
    strips: parseStrips([
      'KSQ15KAQJAJAAQ34QQJK5215A332Q4A4',
      '4431KQWJK5JSJQKJ25JJKK3AK125Q4A3',
      'AWJJ2QK55AA31425K4QA3JSA1J4AJKQ3',
      '41KKA2J42QQJ3KQ15QAJ53ASJ345WAKQ',
      '21A2JAK3KJJK554J534QJQKQA1QKQ4A3',
    ]),
    // prettier-ignore
    pays: [
      [40, 100, 300], [20, 50, 150], [15, 35, 80], [12, 25, 50], [12, 25, 50],
      [4, 12, 20], [4, 12, 20], [3, 8, 15], [3, 8, 15],
    ],
    multipliers: [1, 2, 3, 5],
    freeSpins: [10, 15, 20],
    freeMultiplier: 3,
    featurePrice: 23,
    freeSpinsEvery: 87,
    odds: {
      spin: { returnToPlayer: 0.957984, anyReturn: 0.534, aboveStake: 0.153 },
      feature: { returnToPlayer: 0.968547, anyReturn: 0.999, aboveStake: 0.315 },
    },
  },
  {
    volatility: 'high',
    strips: parseStrips([
      'JAAQ33452Q4KAQJK3QQA2A54SA5QAQ11',
      'Q5432SK1135QAJKJKJJKKJKJ44J3K25A',
      '2KJAS4QK5WA34JJ355A3AAJ114QJAQ2K',
      'QQJASA114QKKQAJ5J34254AKQ32W3J5K',
      '4KAJJQA3554Q3QA32K11JKJ52JQ4QKAK',
    ]),
    // prettier-ignore
    pays: [
      [50, 125, 500], [25, 80, 250], [15, 50, 150], [10, 30, 80], [10, 30, 80],
      [5, 12, 25], [5, 12, 25], [3, 6, 15], [3, 6, 15],
    ],
    multipliers: [1, 2, 4, 8],
    freeSpins: [10, 15, 20],
    freeMultiplier: 6,
    featurePrice: 37,
    freeSpinsEvery: 93,
    odds: {
      spin: { returnToPlayer: 0.958231, anyReturn: 0.41, aboveStake: 0.109 },
      feature: { returnToPlayer: 0.971919, anyReturn: 0.995, aboveStake: 0.266 },
    },
  },
];
