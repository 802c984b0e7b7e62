import { expect, test } from 'vitest';
import { fixturesOf } from '#studio/games/fixtures/league.ts';
import { rules as fixtureRules } from '#studio/games/fixtures/rules.ts';
import { wagersOf } from '#studio/games/fixtures/slip.ts';
import { TABLE_PACE_MS } from '#studio/shared/rules.ts';
import { drawBoard } from '#tests/support/gateway/studio-client.ts';
import {
  advanceTime,
  expectValidProof,
  gameThatPlays,
  newPlayer,
  shareStudioSite,
  site,
  STAKE,
  STARTING_BALANCE,
} from '#tests/support/gateway/studio.ts';

shareStudioSite();

const COIN = 100;
const passDraw = async (gameId) => advanceTime((await drawBoard(site, gameId)).drawsInMs);
const returned = ({ payout, jackpotWin }) => payout - jackpotWin;

test.each([
  ['live-roulette', 'red:10,n0:1', 'black:10', /^(Red|Black|Green) \d+\. Your chips: Red \(10\), Number 0 \(1\)/],
  ['live-baccarat', 'player:10,tie:1', 'banker:10', /^Player \d, Banker \d\. Your chips: Player \(10\), Tie \(1\)/],
])('%s shows nothing before bets close, and settles absent players by one result', async (id, bet, other, outcome) => {
  const gameId = gameThatPlays(id);
  const players = [await newPlayer(gameId), await newPlayer(gameId)];
  await passDraw(gameId);
  const { next, drawsInMs } = await drawBoard(site, gameId);
  const place = (player, chips, fields = {}) =>
    player.play({ bet: chips, rulesId: id, stake: COIN, draw: next.index, ...fields });

  expect((await place(players[0], bet, { stake: 10 * COIN })).status).toBe(400);
  expect(await place(players[0], bet, { draw: next.index + 1 })).toMatchObject({ errorCode: 'studio.bets_closed' });
  const placed = [await place(players[0], bet), await place(players[1], other)].map(({ value }) => value.round);
  expect(placed).toMatchObject([11, 10].map((coins) => ({ stake: coins * COIN, payout: null, draw: next })));

  advanceTime(drawsInMs - 5000);
  expect(await place(players[0], bet)).toMatchObject({ errorCode: 'studio.bets_closed' });
  advanceTime(4999);
  const receiptOf = (seat) => site.studio.provider.receipt(players[seat].id, placed[seat].id);
  const early = [
    await drawBoard(site, gameId),
    await players[0].session(),
    await players[0].fairness(),
    await receiptOf(0),
  ];
  expect(early[0].next).toMatchObject({ index: next.index, numbers: [], serverSeed: null });

  advanceTime(1);
  await site.studio.settleOpenRounds();
  const balances = await Promise.all(players.map((player) => player.balance()));
  const [made] = (await drawBoard(site, gameId)).past;
  expect(JSON.stringify(early)).not.toContain(made.serverSeed);
  for (const [seat, player] of players.entries()) {
    const [ticket] = (await player.session()).value.tickets;
    expect(ticket.draw).toEqual(made);
    expect(balances[seat]).toBe(STARTING_BALANCE - ticket.stake + ticket.payout);
    expect(await receiptOf(seat)).toMatchObject({ serverSeedHash: next.serverSeedHash, serverSeed: made.serverSeed });
    expectValidProof(await receiptOf(seat));
  }
  expect((await receiptOf(0)).outcome.en).toMatch(outcome);
});

test('the fullest roulette bet is taken, and chips on every number return 36 coins', async () => {
  const gameId = gameThatPlays('live-roulette');
  const player = await newPlayer(gameId);
  await passDraw(gameId);
  const draw = (await drawBoard(site, gameId)).next.index;
  const numbers = Array.from({ length: 37 }, (_, number) => `n${number}:1`);
  const splits = Array.from({ length: 23 }, (_, step) => `s${10 + step}-${13 + step}:40`);
  const key = 'k'.repeat(64);
  expect((await player.play({ bet: [...numbers, ...splits].join(), stake: COIN, draw, key })).status).toBe(200);
  advanceTime(TABLE_PACE_MS);
  await player.play({ bet: numbers.join(), stake: COIN, draw });
  await passDraw(gameId);
  expect(returned((await player.session()).value.tickets[0])).toBe(36 * COIN);
});

test('a slip on a later matchday waits for it, and is paid at its odds by the scores that the picks give', async () => {
  const gameId = gameThatPlays('fixtures/football');
  const player = await newPlayer(gameId);
  await passDraw(gameId);
  const { upcoming } = await drawBoard(site, gameId);
  expect(upcoming.map(({ numbers }) => numbers)).toEqual([[], [], []]);
  const { index, serverSeedHash } = upcoming[2];
  const bet = 'singles:1home,1draw,1away';
  expect(await player.play({ bet, draw: index + 1 })).toMatchObject({ errorCode: 'studio.bets_closed' });
  const { round } = (await player.play({ bet, draw: index })).value;

  for (const _ of upcoming) {
    expect(await player.balance()).toBe(STARTING_BALANCE - 3 * STAKE);
    await passDraw(gameId);
    await site.studio.settleOpenRounds();
  }
  const balance = await player.balance();
  const receipt = await site.studio.provider.receipt(player.id, round.id);
  expect(receipt).toMatchObject({ serverSeedHash, clientSeed: gameId, nonce: index });
  expectValidProof(receipt);

  // This follows the manual.
  const { home, away } = fixturesOf({ gameId, index })[1];
  const limit = 12 + Math.round(0.7 * (home.rating - away.rating));
  const goals = receipt.picks.slice(12, 24).filter(({ value }) => value < 24);
  const scored = goals.filter(({ value }) => value < limit).length;
  const market = ['away', 'draw', 'home'][1 + Math.sign(2 * scored - goals.length)];
  const slip = { type: 'singles', selections: [{ fixture: 1, market }] };
  const [{ odds }] = wagersOf(fixtureRules['fixtures/football'].sport, { gameId, index }, slip);
  const [ticket] = (await player.session()).value.tickets;
  expect(returned(ticket)).toBe(Math.round(STAKE * odds));
  expect(balance).toBe(STARTING_BALANCE - 3 * STAKE + ticket.payout);
  expect(receipt.outcome.en).toContain(` ${scored}–${goals.length - scored} `);
});
