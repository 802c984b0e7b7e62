import { drawFrom, itemAt, sum, times, type Picker } from '#studio/shared/picks.ts';
import { cardOf, DECK_SIZE, pointsOf, type Card } from '#studio/shared/cards.ts';
import { pickASide, type Side } from '#studio/shared/pick-a-side.ts';

/** Every round is dealt from a full shoe, so counting cards gives no advantage. */
const DECKS = 8;
const SHOE_SIZE = DECKS * DECK_SIZE;

export const totalOf = (hand: Card[]) => sum(hand.map(pointsOf)) % 10;

const isNatural = (player: number, banker: number) => player >= 8 || banker >= 8;
const playerDraws = (player: number) => player <= 5;

/** `third` is the points of the player's third card, if there is one. */
export function bankerDraws(banker: number, third: number | undefined): boolean {
  if (third === undefined) return banker <= 5;
  if (banker <= 2) return true;
  if (banker === 3) return third !== 8;
  // The banker draws on 4 against 2 to 7, on 5 against 4 to 7, and on 6 against 6 or 7.
  return banker <= 6 && third >= 2 * (banker - 3) && third <= 7;
}

export function dealBaccarat(pick: Picker): { player: Card[]; banker: Card[] } {
  const draw = drawFrom(SHOE_SIZE, pick);
  const next = () => cardOf(draw());
  const [player, banker] = [[next()], [next()]];
  player.push(next());
  banker.push(next());
  if (isNatural(totalOf(player), totalOf(banker))) return { player, banker };

  const third = playerDraws(totalOf(player)) ? next() : undefined;
  if (third) player.push(third);
  if (bankerDraws(totalOf(banker), third && pointsOf(third))) banker.push(next());
  return { player, banker };
}

const SIDES: Side[] = [
  { bet: 'player', pays: 2, name: (i18n) => i18n._('Player') },
  { bet: 'tie', pays: 9, name: (i18n) => i18n._('Tie'), isSideBet: true },
  // This is even money, less 5% commission.
  { bet: 'banker', pays: 1.95, name: (i18n) => i18n._('Banker') },
];
const winningSide = (player: number, banker: number) => 1 + Math.sign(banker - player);

/** Enumerates every deal by the cards' points, and weights each card by how many are left in the shoe. */
function chances(): number[] {
  const left = times(10, (points) => DECKS * (points === 0 ? 16 : 4));
  let size = SHOE_SIZE;
  const won = SIDES.map(() => 0);

  function eachCard(chance: number, then: (points: number, chance: number) => void): void {
    for (let points = 0; points < left.length; points++) {
      const count = itemAt(left, points);
      const share = count / size--;
      left[points] = count - 1;
      then(points, chance * share);
      left[points] = count;
      size++;
    }
  }
  const eachHand = (chance: number, then: (total: number, chance: number) => void) =>
    eachCard(chance, (first, soFar) => eachCard(soFar, (second, both) => then((first + second) % 10, both)));
  function finish(player: number, banker: number, chance: number): void {
    const winner = winningSide(player, banker);
    won[winner] = itemAt(won, winner) + chance;
  }
  function bankersTurn(player: number, banker: number, third: number | undefined, chance: number): void {
    if (bankerDraws(banker, third)) eachCard(chance, (card, next) => finish(player, (banker + card) % 10, next));
    else finish(player, banker, chance);
  }

  eachHand(1, (player, ofPlayer) =>
    eachHand(ofPlayer, (banker, chance) => {
      if (isNatural(player, banker)) finish(player, banker, chance);
      else if (!playerDraws(player)) bankersTurn(player, banker, undefined, chance);
      else eachCard(chance, (third, next) => bankersTurn((player + third) % 10, banker, third, next));
    }),
  );
  return won;
}

export const baccarat = pickASide({
  sides: SIDES,
  deal: dealBaccarat,
  winner: ({ player, banker }) => itemAt(SIDES, winningSide(totalOf(player), totalOf(banker))).bet,
  chances,
  returnsOthers: 'tie',
  describe: (i18n, { player, banker }) =>
    i18n._('Player {player}, Banker {banker}', { player: totalOf(player), banker: totalOf(banker) }),
});

export const rules = { baccarat };
