import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Receipt } from '#contract/play/receipt.ts';
import {
  DAY,
  expectValidProof,
  gameClient,
  gameThatPlays,
  net,
  newPlayer,
  interceptNextWalletCall,
  advanceTime,
  shareStudioSite,
  site,
  STAKE,
  STARTING_BALANCE,
  startStudioSite,
} from '#tests/support/gateway/studio.ts';
import { resultOf } from '#tests/support/play-solo.ts';
import { linePay, middleLine } from '../../../studio/games/reels/strips.ts';
import { replay } from '../../../studio/shared/picks.ts';
import { RULE_BOOK } from '../../../studio/shared/rule-book.ts';
import { SLOT_PACE_MS, TABLE_PACE_MS } from '../../../studio/shared/rules.ts';

shareStudioSite();

const stopsOf = ({ picks }) => picks.slice(0, 3).map(({ value }) => value);

describe('a round', () => {
  test('belongs to the game that the token was issued for', async () => {
    const { gameToken } = await (await site.newMember()).launch('ember-phoenix');
    const { value } = await gameClient(gameToken).session();
    expect(value).toMatchObject({
      gameId: 'ember-phoenix',
      mode: 'coins',
      balance: STARTING_BALANCE,
      elapsedMs: 0,
      totals: { rounds: 0, net: 0 },
    });
  });

  test('pays according to the pay table, and the wallet matches the totals', async () => {
    const player = await newPlayer();
    let total = 0;
    for (let spins = 1; spins <= 12; spins++) {
      const { round, balance, totals } = (await player.play()).value;
      total += net(round);
      expect(round.payout).toBe(STAKE * (linePay(middleLine(stopsOf(round)))?.multiplier ?? 0) + round.jackpotWin);
      expect({ balance, totals }).toEqual({ balance: STARTING_BALANCE + total, totals: { rounds: spins, net: total } });
      advanceTime(SLOT_PACE_MS);
    }
    expect(await player.balance()).toBe(STARTING_BALANCE + total);
    expect((await player.session()).value).toMatchObject({ elapsedMs: 12 * SLOT_PACE_MS, totals: { rounds: 12 } });
  });

  test('settles once per key, even with concurrent requests to two replicas', async () => {
    const replica = await startStudioSite({ database: site.database });
    const player = await newPlayer();
    const clients = [player, gameClient(player.gameToken, replica)];
    const key = randomUUID();
    const answers = await Promise.all(Array.from({ length: 8 }, (_, index) => clients[index % 2].play({ key })));
    answers.push(await player.play({ key }));
    await replica.close();

    for (const answer of answers) expect(answer).toEqual({ ...answers[0], status: 200 });
    expect(await player.balance()).toBe(STARTING_BALANCE + net(answers[0].value.round));
    expect((await player.fairness()).nonce).toBe(1);
  });

  test('refuses a used key with another stake or game', async () => {
    const player = await newPlayer();
    const otherGame = gameClient((await player.launch('ember-phoenix')).gameToken);
    const key = randomUUID();
    await player.play({ key });
    expect(await player.play({ key, stake: 100 })).toMatchObject({ status: 409, errorCode: 'studio.key_reused' });
    expect(await otherGame.play({ key })).toMatchObject({ errorCode: 'studio.key_reused' });
  });

  test('is separate for two players who use the same key', async () => {
    const key = randomUUID();
    const first = await (await newPlayer()).play({ key });
    const second = await (await newPlayer()).play({ key });
    expect(second.value.round.id).not.toBe(first.value.round.id);
  });

  test('starts no sooner than 2.5 s after the last, in any tab', async () => {
    const player = await newPlayer();
    const otherTab = gameClient((await player.launch()).gameToken);
    const key = randomUUID();
    await player.play();
    advanceTime(2499);
    const early = await otherTab.play({ key });
    expect(early).toMatchObject({ status: 429, errorCode: 'studio.too_soon', value: { retryAfterMs: 1 } });
    advanceTime(1);
    expect((await otherTab.play({ key })).status).toBe(200);
  });

  test('is played for only one of several concurrent requests with different keys', async () => {
    const player = await newPlayer();
    const answers = await Promise.all([player.play(), player.play(), player.play()]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 429, 429]);
  });

  test('reveals no outcome and keeps its nonce when the stake cannot be paid', async () => {
    const frugal = await startStudioSite({ database: site.database, settings: { wallet: { welcomeCoins: 5 } } });
    const { gameToken } = await (await frugal.newMember()).launch();
    await frugal.close();
    const player = gameClient(gameToken);

    const refused = await player.play();
    expect(refused).toMatchObject({ status: 402, errorCode: 'wallet.insufficient_funds' });
    expect(refused.value).toBeUndefined();
    expect(await player.fairness()).toMatchObject({ nonce: 0, rounds: [] });

    advanceTime(SLOT_PACE_MS);
    const { round, balance } = (await player.play({ stake: 500 })).value;
    expect([round.nonce, balance]).toEqual([0, round.payout]);
  });
});

describe('every game of one step', () => {
  test('pays each bet according to its rules, and gives a receipt that the revealed seed verifies', async () => {
    const player = await newPlayer();
    const played = [];
    for (const [rulesId, rules] of Object.entries(RULE_BOOK)) {
      const gameId = gameThatPlays(rulesId);
      if (rules.kind === 'draw' || rules.steps || !gameId) continue;
      const game = gameClient((await player.launch(gameId)).gameToken);
      for (const { bet } of rules.odds()) {
        advanceTime(rules.paceMs);
        const { round } = (await game.play({ bet, rulesId })).value;
        const paid = Math.round(STAKE * resultOf(rules, bet, replay(round.picks)).multiplier);
        expect(round).toMatchObject({ stake: rules.priceOf(bet) * STAKE, payout: paid + round.jackpotWin });
        played.push(round);
      }
    }
    expect(await player.balance()).toBe(played.reduce((balance, round) => balance + net(round), STARTING_BALANCE));

    const { provider } = site.studio;
    expect(await provider.receipt(player.id, played[0].id)).toMatchObject({ serverSeed: null, nonce: 0 });
    await player.rotate();
    for (const { id, picks } of played) {
      const receipt = v.parse(Receipt, await provider.receipt(player.id, id));
      expect(receipt).toMatchObject({ picks, outcome: { en: expect.any(String), th: expect.stringMatching(/[ก-๙]/) } });
      expectValidProof(receipt);
    }
    expect(await provider.receipt(randomUUID(), played[0].id)).toBeUndefined();
    expect(await provider.receipt(player.id, 'no such round')).toBeUndefined();
  });

  test('waits 5 s between rounds unless it is a reel game, and refuses a used key with another bet', async () => {
    const player = await newPlayer(gameThatPlays('baccarat'));
    const key = randomUUID();
    await player.play({ key, bet: 'banker' });
    advanceTime(TABLE_PACE_MS - 1);
    expect(await player.play({ bet: 'tie' })).toMatchObject({ status: 429, value: { retryAfterMs: 1 } });
    expect(await player.play({ key, bet: 'player' })).toMatchObject({ errorCode: 'studio.key_reused' });
  });

  test("passes on the wallet's refusal unchanged, also for a repeated request", async () => {
    const player = await newPlayer();
    const refusal = { success: false, errorCode: 'wallet.not_yet_invented', message: 'Come back tomorrow.' };
    interceptNextWalletCall('bet', async () => Response.json(refusal, { status: 403 }));
    const key = randomUUID();
    expect(await player.play({ key })).toEqual({ ...refusal, status: 403 });
    expect(await player.play({ key })).toEqual({ ...refusal, status: 403 });
  });
});

describe('a request', () => {
  test.each([
    ['a stake that is not on offer', { stake: 150 }],
    ['a negative stake', { stake: -100 }],
    ['a stake as text', { stake: '100' }],
    ['a feature that the title does not sell', { bet: 'feature' }],
    ["another game's bet", { bet: 'banker' }],
    ['a draw, in a game that has none', { draw: 1 }],
    ['a short key', { key: 'abc' }],
  ])('with %s is invalid', async (_, fields) => {
    expect(await (await newPlayer()).play(fields)).toMatchObject({ status: 400, errorCode: 'request.invalid' });
  });

  test('with a bad client seed, broken JSON or a large body is refused', async () => {
    const player = await newPlayer();
    for (const seed of ['', 'a\0b', '\ud800', 'x'.repeat(65), 7]) {
      expect((await player.setClientSeed(seed)).status).toBe(400);
    }
    expect((await player.call('POST', 'round', '{')).status).toBe(400);
    expect(await player.play({ padding: 'x'.repeat(2000) })).toMatchObject({ status: 413 });
  });

  test('needs a game token, and refuses any other token', async () => {
    const member = await site.newMember();
    for (const token of ['', 'unknown', 'x'.repeat(200), member.token]) {
      expect(await gameClient(token).play()).toMatchObject({ status: 401, errorCode: 'wallet.token_invalid' });
    }
  });

  test('is refused during maintenance, and once its token has expired', async () => {
    const { gameToken } = await newPlayer();
    const closed = await startStudioSite({ database: site.database, settings: { site: { maintenance: true } } });
    const later = await startStudioSite({ database: site.database });
    later.advanceClock(DAY);
    expect(await gameClient(gameToken, closed).play()).toMatchObject({ status: 503, errorCode: 'site.maintenance' });
    expect(await gameClient(gameToken, later).play()).toMatchObject({ status: 401, errorCode: 'wallet.token_expired' });
    await Promise.all([closed.close(), later.close()]);
  });
});
