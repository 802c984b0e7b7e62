import { DECK_SIZE } from '#studio/shared/cards.ts';
import { drawFrom } from '#studio/shared/picks.ts';
import { TABLE_PACE_MS, type SoloRules } from '#studio/shared/rules.ts';
import { handName, handOf, type Hand } from './hands.ts';

export const BET = 'deal';
/** A round takes as many stakes as it can lose, and gives back those that it does not. */
export const STAKES_PUT_UP = 5;
export const COMMISSION_PERCENT = 5;
export const DEALER_DRAWS_UP_TO = 4;

export interface PokDengRound {
  player: number[];
  dealer: number[];
  isOver: boolean;
}

/** What the player wins, in stakes. A loss is negative. */
export function stakesWon(player: Hand, dealer: Hand): number {
  if (player.strength > dealer.strength) return (player.deng * (100 - COMMISSION_PERCENT)) / 100;
  return player.strength === dealer.strength ? 0 : -dealer.deng;
}

const drawsAsDealer = (cards: number[]) => handOf(cards).points <= DEALER_DRAWS_UP_TO;

export const pokDeng: SoloRules<PokDengRound> = {
  kind: 'solo',
  paceMs: TABLE_PACE_MS,
  // The jackpot's share would take the return past 100%.
  jackpotPercent: 0,
  priceOf: (bet) => (bet === BET ? STAKES_PUT_UP : undefined),
  // These are for the best choice with every hand, which is too slow to work out on a phone. A test does.
  odds: () => [{ bet: BET, returnToPlayer: 0.995518, anyReturn: 0.997862, aboveStake: 0.456898 }],

  start(_bet, pick) {
    const draw = drawFrom(DECK_SIZE, pick);
    const [player, dealer] = [[draw()], [draw()]];
    player.push(draw());
    dealer.push(draw());
    return { player, dealer, isOver: [player, dealer].some((cards) => handOf(cards).kind === 'pok') };
  },

  steps: {
    isOver: ({ isOver }) => isOver,
    view: ({ player }) => ({ player }),
    abandon: ({ player }) => (drawsAsDealer(player) ? 'draw' : 'stand'),
    act({ player, dealer }, action, pick) {
      if (action !== 'draw' && action !== 'stand') return undefined;
      const draw = drawFrom(DECK_SIZE, pick, [...player, ...dealer]);
      return {
        player: action === 'draw' ? [...player, draw()] : player,
        dealer: drawsAsDealer(dealer) ? [...dealer, draw()] : dealer,
        isOver: true,
      };
    },
  },

  settle(round) {
    const [player, dealer] = [handOf(round.player), handOf(round.dealer)];
    return {
      multiplier: STAKES_PUT_UP + stakesWon(player, dealer),
      describe: (i18n) =>
        i18n._('You: {player} · Dealer: {dealer}', { player: handName(i18n, player), dealer: handName(i18n, dealer) }),
    };
  },
};

export const rules = { 'pok-deng': pokDeng };
