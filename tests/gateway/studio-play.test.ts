import { createHash, createHmac, randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createStudio } from '#studio/server/create-studio.ts';
import { BET_GRACE_MS } from '#studio/server/recovery.ts';
import { ROUND_INTERVAL_MS } from '#studio/shared/protocol.ts';
import { linePay, middleLine } from '#studio/shared/reels.ts';
import { startSite } from '../support/site.ts';

const START = 500_000;
const STAKE = 1000;
const DAY = 24 * 60 * 60_000;
let site;
let time = Date.now();

// The studio's clock stands still unless a test moves it, so that no result depends on the machine's speed.
function startStudioSite(options = {}) {
  return startSite({ ...options, studio: (host) => createStudio({ ...host, now: () => new Date(time) }) });
}
const pass = (milliseconds) => (time += milliseconds);

function gameClient(gameToken, { url } = site) {
  async function call(method, path, body?) {
    const response = await fetch(`${url}/studio/api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${gameToken}` },
      ...(body !== undefined && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    call,
    session: () => call('POST', 'session'),
    spin: (fields = {}) => call('POST', 'spin', { key: randomUUID(), stake: STAKE, ...fields }),
    fairness: async () => (await call('GET', 'fairness')).value,
    setClientSeed: (clientSeed) => call('POST', 'fairness/client-seed', { clientSeed }),
    rotate: () => call('POST', 'fairness/rotate'),
  };
}

async function newPlayer() {
  const member = await site.newMember();
  const { gameToken } = await member.launch();
  return { ...member, gameToken, ...gameClient(gameToken) };
}

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const net = ({ stake, payout }) => payout - stake;

/** The manual's recipe, apart from the studio's code. */
function stopsFrom(serverSeed, { clientSeed, nonce }) {
  const bytes = createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  return [0, 4, 8].map((offset) => Math.floor((bytes.readUInt32BE(offset) / 2 ** 32) * 32));
}

/** Puts `fault` in the way of the next wallet call of one kind. */
function onNext(step, fault) {
  const usual = site.interceptWallet;
  let spent = false;
  site.interceptWallet = (request, send) => {
    if (spent || !request.url.endsWith(`/${step}`)) return usual(request, send);
    spent = true;
    return fault(() => send(request));
  };
}
const loseRequest = (step) => onNext(step, () => Promise.reject(new Error('The request was lost')));
const loseAnswer = (step) =>
  onNext(step, (send) => send().then(() => Promise.reject(new Error('The answer was lost'))));

/** Resolves once the next bet is on its way, with the function that lets it arrive. */
const holdBet = () =>
  new Promise((held) => onNext('bet', (send) => new Promise((release) => held(release)).then(send)));

beforeAll(async () => {
  site = await startStudioSite();
});
afterEach(() => {
  site.interceptWallet = (request, send) => send(request);
  expect(site.errors.splice(0)).toEqual([]);
});
afterAll(() => site.close());

describe('a round', () => {
  test('belongs to the game that the token was issued for', async () => {
    const { gameToken } = await (await site.newMember()).launch('ember-phoenix');
    const { value } = await gameClient(gameToken).session();
    expect(value).toEqual({ gameId: 'ember-phoenix', balance: START, elapsedMs: 0, totals: { spins: 0, net: 0 } });
  });

  test('pays by the table, and the wallet and the totals agree', async () => {
    const player = await newPlayer();
    let total = 0;
    for (let spins = 1; spins <= 12; spins++) {
      const { round, balance, totals } = (await player.spin()).value;
      total += net(round);
      expect(round.payout).toBe(STAKE * (linePay(middleLine(round.outcome.stops))?.multiplier ?? 0));
      expect({ balance, totals }).toEqual({ balance: START + total, totals: { spins, net: total } });
      pass(ROUND_INTERVAL_MS);
    }
    expect(await player.balance()).toBe(START + total);
    expect((await player.session()).value).toMatchObject({ elapsedMs: 12 * ROUND_INTERVAL_MS, totals: { spins: 12 } });
  });

  test('settles once for one key, however many requests reach however many replicas', async () => {
    const replica = await startStudioSite({ database: site.database });
    const player = await newPlayer();
    const clients = [player, gameClient(player.gameToken, replica)];
    const key = randomUUID();
    const answers = await Promise.all(Array.from({ length: 8 }, (_, index) => clients[index % 2].spin({ key })));
    answers.push(await player.spin({ key }));
    await replica.close();

    for (const answer of answers) expect(answer).toEqual({ ...answers[0], status: 200 });
    expect(await player.balance()).toBe(START + net(answers[0].value.round));
    expect((await player.fairness()).nonce).toBe(1);
  });

  test('refuses a used key with another stake or game', async () => {
    const player = await newPlayer();
    const otherGame = gameClient((await player.launch('ember-phoenix')).gameToken);
    const key = randomUUID();
    await player.spin({ key });
    expect(await player.spin({ key, stake: 100 })).toMatchObject({ status: 409, errorCode: 'studio.key_reused' });
    expect(await otherGame.spin({ key })).toMatchObject({ errorCode: 'studio.key_reused' });
  });

  test("is not found by another player's key", async () => {
    const key = randomUUID();
    const first = await (await newPlayer()).spin({ key });
    const second = await (await newPlayer()).spin({ key });
    expect(second.value.round.id).not.toBe(first.value.round.id);
  });

  test('starts no sooner than 2.5 s after the last, in any tab', async () => {
    const player = await newPlayer();
    const otherTab = gameClient((await player.launch()).gameToken);
    const key = randomUUID();
    await player.spin();
    pass(2499);
    const early = await otherTab.spin({ key });
    expect(early).toMatchObject({ status: 429, errorCode: 'studio.too_soon', value: { retryAfterMs: 1 } });
    pass(1);
    expect((await otherTab.spin({ key })).status).toBe(200);
  });

  test('is played for only one of several keys sent at once', async () => {
    const player = await newPlayer();
    const answers = await Promise.all([player.spin(), player.spin(), player.spin()]);
    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 429, 429]);
  });

  test('whose stake cannot be paid shows nothing and keeps its nonce', async () => {
    const frugal = await startStudioSite({ database: site.database, settings: { wallet: { welcomeCoins: 5 } } });
    const { gameToken } = await (await frugal.newMember()).launch();
    await frugal.close();
    const player = gameClient(gameToken);

    const refused = await player.spin();
    expect(refused).toMatchObject({ status: 402, errorCode: 'wallet.insufficient_funds' });
    expect(refused.value).toBeUndefined();
    expect(await player.fairness()).toMatchObject({ nonce: 0, rounds: [] });

    pass(ROUND_INTERVAL_MS);
    const { round, balance } = (await player.spin({ stake: 500 })).value;
    expect([round.nonce, balance]).toEqual([0, round.payout]);
  });
});

describe('recovery', () => {
  test.each([
    ['bet request', () => loseRequest('bet')],
    ['bet answer', () => loseAnswer('bet')],
    ['win request', () => loseRequest('win')],
    ['win answer', () => loseAnswer('win')],
    [
      'bet answer, behind a proxy error',
      () => onNext('bet', (send) => send().then(() => new Response('', { status: 502 }))),
    ],
  ])('a retry finishes the round after a lost %s', async (_, lose) => {
    const player = await newPlayer();
    const key = randomUUID();
    lose();
    const failed = await player.spin({ key });
    expect(failed).toMatchObject({ status: 503, errorCode: 'studio.wallet_unreachable' });
    expect(failed.value).toBeUndefined();

    const { round, totals } = (await player.spin({ key })).value;
    expect([round.nonce, totals.spins]).toEqual([0, 1]);
    expect(await player.balance()).toBe(START + net(round));
  });

  test('the sweep returns an unconfirmed stake once the bet has had its time', async () => {
    const player = await newPlayer();
    const key = randomUUID();
    loseAnswer('bet');
    await player.spin({ key });
    await site.studio.settleOpenRounds();
    expect(await player.balance()).toBe(START - STAKE);

    pass(BET_GRACE_MS);
    await Promise.all([site.studio.settleOpenRounds(), site.studio.settleOpenRounds()]);
    expect(await player.balance()).toBe(START);
    expect(await player.spin({ key })).toMatchObject({ status: 409, errorCode: 'studio.round_cancelled' });
    expect(await player.fairness()).toMatchObject({ nonce: 0, rounds: [] });
  });

  test('a new process pays a confirmed round, even after the token has expired', async () => {
    const player = await newPlayer();
    loseRequest('win');
    await player.spin();

    const restarted = await startStudioSite({ database: site.database });
    restarted.advanceClock(DAY);
    await restarted.studio.settleOpenRounds();
    await restarted.close();
    const [round] = (await player.fairness()).rounds;
    expect(await player.balance()).toBe(START + net(round));
  });

  test('the sweep reports a round that it cannot close, and goes on to the next', async () => {
    const players = [await newPlayer(), await newPlayer()];
    for (const player of players) {
      loseAnswer('bet');
      await player.spin();
      pass(BET_GRACE_MS);
    }
    loseRequest('rollback');
    await site.studio.settleOpenRounds();
    expect(site.errors.splice(0)).toHaveLength(1);
    expect([await players[0].balance(), await players[1].balance()]).toEqual([START - STAKE, START]);
    await site.studio.settleOpenRounds();
    expect(await players[0].balance()).toBe(START);
  });

  test.each([
    ['bet', 1],
    ['win', 2],
  ])('the next spin first closes a round whose %s answer was lost', async (step, played) => {
    const player = await newPlayer();
    loseAnswer(step);
    await player.spin();
    pass(ROUND_INTERVAL_MS);
    const { round, totals } = (await player.spin()).value;
    expect([totals.spins, round.nonce]).toEqual([played, played - 1]);
    expect(await player.balance()).toBe(START + totals.net);
  });

  test('opening the game again finishes the round', async () => {
    const player = await newPlayer();
    loseRequest('win');
    await player.spin();
    const { balance, totals } = (await player.session()).value;
    expect([totals.spins, balance]).toEqual([1, START + totals.net]);
  });

  test('a bet that arrives after its rollback takes nothing', async () => {
    const player = await newPlayer();
    const held = holdBet();
    const spinning = player.spin();
    const release = await held;
    pass(BET_GRACE_MS);
    await site.studio.settleOpenRounds();
    release();
    expect(await spinning).toMatchObject({ errorCode: 'studio.round_cancelled' });
    expect(await player.balance()).toBe(START);
  });
});

describe('fairness', () => {
  test('the revealed seed matches the hash shown before play, and gives every outcome', async () => {
    const player = await newPlayer();
    const before = await player.fairness();
    const played = [];
    for (const clientSeed of ['โคมลอย:1', 'second', 'โคมลอย:1']) {
      await player.setClientSeed(clientSeed);
      played.push(await player.spin());
      expect(played.at(-1).value.round).toMatchObject({ clientSeed, nonce: played.length - 1 });
      pass(ROUND_INTERVAL_MS);
    }
    const shownSoFar = JSON.stringify([before, played, await player.fairness()]);

    const after = (await player.rotate()).value;
    const { serverSeed } = after.revealed;
    expect(shownSoFar).not.toContain(serverSeed);
    expect(sha256(serverSeed)).toBe(before.serverSeedHash);
    expect(after).toMatchObject({ serverSeedHash: before.nextServerSeedHash, nonce: 0 });
    for (const { value } of played) expect(value.round.outcome.stops).toEqual(stopsFrom(serverSeed, value.round));
    expect(after.rounds).toEqual(played.map(({ value }) => ({ ...value.round, serverSeed })).toReversed());
  });

  test('the seed cannot be revealed while a bet is on its way', async () => {
    const player = await newPlayer();
    const held = holdBet();
    const spinning = player.spin();
    const release = await held;
    expect(await player.rotate()).toMatchObject({ status: 409, errorCode: 'studio.round_open' });
    expect(await player.fairness()).toMatchObject({ revealed: null, rounds: [] });
    release();
    expect((await spinning).status).toBe(200);
  });

  test('a round left unconfirmed cannot be played once its seed is known', async () => {
    const player = await newPlayer();
    const key = randomUUID();
    loseAnswer('bet');
    await player.spin({ key });
    pass(BET_GRACE_MS);
    expect((await player.rotate()).status).toBe(200);
    expect(await player.spin({ key })).toMatchObject({ errorCode: 'studio.round_cancelled' });
    expect(await player.balance()).toBe(START);
  });
});

describe('a request', () => {
  test.each([
    ['a stake that is not on offer', { stake: 150 }],
    ['a negative stake', { stake: -100 }],
    ['a stake as text', { stake: '100' }],
    ['a short key', { key: 'abc' }],
  ])('with %s is invalid', async (_, fields) => {
    expect(await (await newPlayer()).spin(fields)).toMatchObject({ status: 400, errorCode: 'request.invalid' });
  });

  test('with a bad client seed, broken JSON or a large body is refused', async () => {
    const player = await newPlayer();
    for (const seed of ['', 'a\0b', '\ud800', 'x'.repeat(65), 7]) {
      expect((await player.setClientSeed(seed)).status).toBe(400);
    }
    expect((await player.call('POST', 'spin', '{')).status).toBe(400);
    expect(await player.spin({ padding: 'x'.repeat(2000) })).toMatchObject({ status: 413 });
  });

  test('needs a game token, and no other', async () => {
    const member = await site.newMember();
    for (const token of ['', 'unknown', 'x'.repeat(200), member.token]) {
      expect(await gameClient(token).spin()).toMatchObject({ status: 401, errorCode: 'wallet.token_invalid' });
    }
  });

  test('is refused during maintenance, and once its token has expired', async () => {
    const { gameToken } = await newPlayer();
    const closed = await startStudioSite({ database: site.database, settings: { site: { maintenance: true } } });
    const later = await startStudioSite({ database: site.database });
    later.advanceClock(DAY);
    expect(await gameClient(gameToken, closed).spin()).toMatchObject({ status: 503, errorCode: 'site.maintenance' });
    expect(await gameClient(gameToken, later).spin()).toMatchObject({ status: 401, errorCode: 'wallet.token_expired' });
    await Promise.all([closed.close(), later.close()]);
  });
});
