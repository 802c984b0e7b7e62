import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { providerTransactions } from '#server/play/tables.ts';
import { drawBoard } from '#tests/support/gateway/studio-client.ts';
import {
  DAY,
  expectValidProof,
  gameClient,
  gameThatPlays,
  loseAnswer,
  net,
  newPlayer,
  advanceTime,
  shareStudioSite,
  site,
  STAKE,
  STARTING_BALANCE,
  startStudioSite,
} from '#tests/support/gateway/studio.ts';
import { replay } from '../../../studio/shared/picks.ts';
import { RULE_BOOK } from '../../../studio/shared/rule-book.ts';
import { TABLE_PACE_MS } from '../../../studio/shared/rules.ts';
import { BETS_CLOSE_MS } from '../../../studio/shared/schedule.ts';

shareStudioSite();

const LOTTERY = gameThatPlays('draw/lottery');
const BINGO = gameThatPlays('draw/bingo');

const boardOf = (gameId, from = site) => drawBoard(from, gameId);
const passDraw = async (gameId) => advanceTime((await boardOf(gameId)).drawsInMs);

/** A player at the start of a draw's betting time. */
async function newBuyer(gameId, launchFields = {}) {
  const player = await newPlayer(gameId, launchFields);
  await passDraw(gameId);
  const { next } = await boardOf(gameId);
  return { ...player, next, buy: (bet, fields = {}) => player.play({ bet, draw: next.index, ...fields }) };
}

describe('the schedule', () => {
  test("has no results from before the studio started, and gives the lobby each game's next draw time", async () => {
    const clocks = async (gameType) => (await site.call('lotteryDraws', { gameType })).value.list;
    expect((await boardOf(LOTTERY)).past).toEqual([]);
    const [first] = await clocks('LOTT');
    expect(first).toMatchObject({ numero: expect.stringMatching(/^\d{8}-\d{4}$/), everyMs: 180_000, previous: null });

    advanceTime(first.drawsInMs);
    const [second] = await clocks('LOTT');
    expect(second).toMatchObject({ drawsInMs: 180_000, previous: { numero: first.numero } });
    expect(second.previous.numbers.join('')).toMatch(/^\d{3}$/);
    expect((await clocks('ELOTT'))[0].everyMs).toBe(60_000);
    expect(new Set((await clocks('RNG')).map(({ everyMs }) => everyMs))).toEqual(new Set([30_000]));
    expect(await clocks('LIVE')).toHaveLength(12);
    expect(await clocks('PVP')).toEqual([]);
    expect((await gameClient('').call('GET', 'draws/rising-lantern')).status).toBe(404);
  });

  test('closes bets 5 s before a draw, and refuses bets on another draw or an invalid number', async () => {
    const player = await newBuyer(LOTTERY);
    for (const draw of [player.next.index - 1, player.next.index + 1]) {
      expect(await player.buy('7', { draw })).toMatchObject({ status: 409, errorCode: 'studio.bets_closed' });
    }
    for (const bet of ['', '1234', '-1', '๗', 'card']) expect((await player.buy(bet)).status).toBe(400);
    expect((await player.buy('7', { draw: undefined })).status).toBe(400);
    advanceTime(180_000 - BETS_CLOSE_MS);
    expect(await player.buy('7')).toMatchObject({ errorCode: 'studio.bets_closed' });
    expect(await player.balance()).toBe(STARTING_BALANCE);
  });
});

describe('a ticket', () => {
  test('reveals nothing early, blocks no other play, and is paid once when two replicas settle it after its buyer has left', async () => {
    const [odd, even] = [await newBuyer(LOTTERY), await newPlayer(LOTTERY)];
    const bought = [];
    for (let digit = 0; digit < 10; digit++) {
      bought.push(await (digit % 2 ? odd : even).play({ bet: String(digit), draw: odd.next.index }));
      advanceTime(TABLE_PACE_MS);
    }
    const [ticket] = bought.map(({ value }) => value.round);
    expect(ticket).toMatchObject({ payout: null, draw: odd.next });
    const spun = (await gameClient((await odd.launch()).gameToken).play()).value.round;
    expect((await even.rotate()).status).toBe(200);
    await site.studio.settleOpenRounds();
    const early = await site.studio.provider.receipt(even.id, ticket.id);
    expect(early).toMatchObject({ serverSeedHash: odd.next.serverSeedHash, serverSeed: null, picks: [] });
    const shownEarly = JSON.stringify([
      bought,
      early,
      await even.session(),
      await even.fairness(),
      await boardOf(LOTTERY),
    ]);
    expect(await even.balance()).toBe(STARTING_BALANCE - 5 * STAKE);

    const replica = await startStudioSite({ database: site.database });
    replica.advanceClock(DAY);
    await passDraw(LOTTERY);
    await Promise.all([site, replica, site, replica].map(({ studio }) => studio.settleOpenRounds()));
    expect(await boardOf(LOTTERY, replica)).toEqual(await boardOf(LOTTERY));
    await replica.close();
    expect(replica.errors).toEqual([]);

    // The two players together have a ticket for every last digit.
    expect((await odd.balance()) + (await even.balance())).toBe(2 * STARTING_BALANCE - 0.5 * STAKE + net(spun));
    const [made] = (await boardOf(LOTTERY)).past;
    expect(shownEarly).not.toContain(made.serverSeed);
    const receipt = await site.studio.provider.receipt(even.id, ticket.id);
    expect(receipt).toMatchObject({ serverSeedHash: odd.next.serverSeedHash, clientSeed: LOTTERY, nonce: made.index });
    expect(receipt.picks.map(({ value }) => value)).toEqual(made.numbers);
    expectValidProof(receipt);
    expectValidProof(receipt.purchase);
  });

  test('with an interrupted payout is paid when its game is opened, even after other rounds', async () => {
    const player = await newBuyer(BINGO);
    const { round } = (await player.buy('card')).value;
    await passDraw(BINGO);
    loseAnswer('win');
    await site.studio.settleOpenRounds();
    expect(site.errors.splice(0)).toHaveLength(1);
    const spun = (await gameClient((await player.launch()).gameToken).play()).value.round;

    const [ticket] = (await player.session()).value.tickets;
    const bingo = RULE_BOOK['draw/bingo'];
    const { multiplier } = bingo.settle(
      'card',
      bingo.issue(replay(round.picks)),
      (await boardOf(BINGO)).past[0].numbers,
    );
    expect(ticket.payout).toBe(STAKE * multiplier + ticket.jackpotWin);
    expect(await player.balance()).toBe(STARTING_BALANCE + net(ticket) + net(spun));
  });

  test('cannot be confirmed once its draw is known', async () => {
    const player = await newBuyer(BINGO);
    const key = randomUUID();
    loseAnswer('bet');
    await player.buy('card', { key });
    await passDraw(BINGO);
    expect(await player.buy('card', { key })).toMatchObject({ errorCode: 'studio.round_cancelled' });
    expect(await player.balance()).toBe(STARTING_BALANCE);
  });

  test('is sold once per key, up to the limit for a draw, and does not touch the wallet in free play', async () => {
    const player = await newBuyer(BINGO, { freePlay: 1 });
    for (let held = 1; held <= 3; held++) {
      const key = randomUUID();
      const [first, repeat] = await Promise.all([player.buy('card', { key }), player.buy('card', { key })]);
      expect(repeat).toEqual(first);
      expect(first.value.balance).toBe(1_000_000 - held * STAKE);
      advanceTime(TABLE_PACE_MS);
    }
    expect(await player.buy('card')).toMatchObject({ status: 409, errorCode: 'studio.ticket_limit' });

    await passDraw(BINGO);
    const { balance, tickets } = (await player.session()).value;
    expect(tickets.map(({ draw }) => draw.numbers.length)).toEqual([13, 13, 13]);
    expect(balance).toBe(tickets.reduce((credit, ticket) => credit + net(ticket), 1_000_000));
    expect(await site.db.$count(providerTransactions, eq(providerTransactions.memberId, player.id))).toBe(0);
  });
});
