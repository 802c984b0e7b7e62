import { randomUUID } from 'node:crypto';
import { eq, inArray, sql, sum } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { games } from '#server/catalogue/tables.ts';
import { DEMO_PLAYERS } from '#server/demo/history-plan.ts';
import { members } from '#server/identity/members/tables.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import { reconcile } from '#server/play/reconcile.ts';
import { ledgerEntries, wallets } from '#server/wallet/tables.ts';
import {
  gameClient,
  gameThatPlays,
  loseAnswer,
  net,
  newPlayer,
  advanceTime,
  picksFrom,
  shareStudioSite,
  site,
  STAKE,
  STARTING_BALANCE,
  startStudioSite,
} from '#tests/support/gateway/studio.ts';
import { players, rounds } from '../../../studio/server/schema.ts';
import { linePay, middleLine } from '../../../studio/games/reels/strips.ts';
import { jackpotRange } from '../../../studio/shared/jackpot.ts';
import { FREE_CREDIT } from '../../../studio/shared/protocol.ts';
import { TABLE_PACE_MS } from '../../../studio/shared/rules.ts';

shareStudioSite();

const JACKPOT_GAME = gameThatPlays('reels/jackpot');
const TOP_STAKE = 100_000;
const SEED = 500_000;
const JACKPOT_RANGE = jackpotRange(SEED);

const lobby = async () => (await site.call('jackpotPool')).value;
const board = async (query = {}) => (await site.call('winnerBoard', query)).value.list.map(({ vo }) => vo);
/** What the site has put into its jackpots, by a ledger that must add up. */
async function funded() {
  const { problems, accounts } = await reconcile(site);
  expect(problems).toEqual([]);
  return 0 - accounts.find(({ account }) => account === 'jackpot_seeds').sum;
}
const multiplierOf = (picks) => linePay(middleLine(picks.slice(0, 3).map(({ value }) => value)))?.multiplier ?? 0;

/** Reads the secret server seed from the database, and sets a client seed that gives the wanted picks next. */
async function arrange(game, isWanted, ranges = [32, 32, 32, JACKPOT_RANGE]) {
  const { clientSeed: present } = await game.fairness();
  const [{ serverSeed, nonce }] = await site.db.select().from(players).where(eq(players.clientSeed, present));
  let clientSeed;
  do clientSeed = randomUUID();
  while (!isWanted(picksFrom({ serverSeed, clientSeed, nonce }, ranges)));
  await game.setClientSeed(clientSeed);
  advanceTime(TABLE_PACE_MS);
}
const hitsJackpot = (picks) => picks.at(-1).value < 3000 && multiplierOf(picks) > 1;
const pays = (multiplier) => (picks) => multiplierOf(picks) === multiplier && picks.at(-1).value >= 3000;

describe('the jackpot pool', () => {
  test('starts from its seed, and gets 1% of a stake, 3% in a jackpot game, and nothing from a refused bet', async () => {
    expect(await lobby()).toEqual({ total: SEED, list: [] });
    expect(await funded()).toBe(SEED);
    const [plain, jackpot] = [await newPlayer(gameThatPlays('reels')), await newPlayer(JACKPOT_GAME)];
    for (const player of [plain, jackpot]) {
      await arrange(player, pays(1));
      await player.play();
    }
    const rich = gameClient((await plain.launch('tuk-tuk-turbo')).gameToken);
    advanceTime(TABLE_PACE_MS);
    expect((await rich.play({ bet: 'feature', stake: TOP_STAKE })).status).toBe(402);
    expect(await lobby()).toEqual({ total: SEED + 10 + 30, list: [] });
  });

  test('follows a changed seed amount once, however many replicas start, and keeps what the players put in', async () => {
    const fed = (await lobby()).total - SEED;
    for (const jackpotSeedCoins of [8000, 0, 5000]) {
      const options = { database: site.database, settings: { games: { jackpotSeedCoins } } };
      for (const replica of await Promise.all([startStudioSite(options), startStudioSite(options)]))
        await replica.close();
      expect([(await lobby()).total, await funded()]).toEqual([jackpotSeedCoins * 100 + fed, jackpotSeedCoins * 100]);
    }
  });

  test('is paid out and seeded again exactly once, when two winners and their retries race', async () => {
    const { total } = await lobby();
    const racers = [await newPlayer(JACKPOT_GAME), await newPlayer(JACKPOT_GAME)];
    for (const player of racers) await arrange(player, hitsJackpot);
    const request = { key: randomUUID(), stake: TOP_STAKE };
    loseAnswer('win');
    await Promise.all([...racers, ...racers, ...racers].map((player) => player.play(request)));

    const won = [];
    for (const player of racers) {
      const { round } = (await player.play(request)).value;
      expect(round.payout).toBe(TOP_STAKE * multiplierOf(round.picks) + round.jackpotWin);
      expect(await player.balance()).toBe(STARTING_BALANCE + net(round));
      won.push(round.jackpotWin);
    }
    expect(won.toSorted((a, b) => a - b)).toEqual([SEED + 3000, total + 3000]);
    expect(await funded()).toBe(3 * SEED);
    expect(await lobby()).toMatchObject({ total: SEED, list: [{ vo: { isJackpot: 1 } }, { vo: { isJackpot: 1 } }] });
  });

  test('can be won by a ticket when its draw is made', async () => {
    const gameId = gameThatPlays('draw/quick');
    const player = await newPlayer(gameId);
    const nextDraw = async () => (await player.call('GET', `draws/${gameId}`)).value;
    advanceTime((await nextDraw()).drawsInMs);
    await arrange(player, ([{ value }]) => value < 1000, [JACKPOT_RANGE]);
    const { next, drawsInMs } = await nextDraw();
    const { round, jackpot } = (await player.play({ bet: '7', stake: TOP_STAKE, draw: next.index })).value;
    expect(round.jackpotWin).toBe(0);
    advanceTime(drawsInMs);
    await Promise.all([site.studio.settleOpenRounds(), site.studio.settleOpenRounds()]);
    expect((await player.session()).value).toMatchObject({ jackpot: SEED, tickets: [{ jackpotWin: jackpot + 1000 }] });
  });

  test('is not changed by free or trial rounds, which also add no winners; free rounds add no ledger entries', async () => {
    const free = await newPlayer(JACKPOT_GAME, { freePlay: 1 });
    const { token } = (await site.call('startTrial')).value;
    const { gameUrl } = (await site.call('launchGame', { gameId: JACKPOT_GAME }, { token })).value;
    const trial = gameClient(gameUrl.split('token=')[1]);
    const before = [await lobby(), await board()];
    const entries = await site.db.$count(ledgerEntries);

    for (const [game, mode, credit] of [
      [free, 'free', FREE_CREDIT],
      [trial, 'trial', 100_000],
    ]) {
      expect(await site.db.$count(ledgerEntries)).toBe(entries);
      expect((await game.session()).value).toMatchObject({ mode, balance: credit });
      await arrange(game, hitsJackpot);
      const { round, balance } = (await game.play({ stake: TOP_STAKE })).value;
      expect([round.picks.length, round.jackpotWin, balance]).toEqual([3, 0, credit + net(round)]);
    }
    expect([await lobby(), await board()]).toEqual(before);
    expect(await free.balance()).toBe(STARTING_BALANCE);
    expect((await site.call('walletBalance', {}, { token })).value.sumBalance).toBeGreaterThan(100_000);
  });

  test('free play refuses a bet that is larger than its free credit', async () => {
    const free = await newPlayer('tuk-tuk-turbo', { freePlay: 1 });
    expect(await free.play({ bet: 'feature', stake: TOP_STAKE })).toMatchObject({
      errorCode: 'wallet.insufficient_funds',
    });
    expect((await free.session()).value.balance).toBe(FREE_CREDIT);
  });
});

test('recent winners show one win per member, and the board shows each win once even if two vendors list the game', async () => {
  const gameId = gameThatPlays('fish');
  const [game] = await site.db.select().from(games).where(eq(games.gameId, gameId));
  await site.db.insert(games).values({ ...game, nodeId: 'twin', vassalage: 'SILK_ROOM', position: 9999 });
  const player = await newPlayer(gameId);
  for (const multiplier of [6, 10, 2, 1]) {
    await arrange(player, pays(multiplier));
    await player.play();
  }

  const ofGame = (await lobby()).list.filter(({ vo }) => vo.gameName === game.name.en);
  const userName = `u_***${player.username.slice(-2)}`;
  expect(ofGame).toMatchObject([{ vo: { userName, winAmount: 2 * STAKE, isJackpot: 0, nodeId: game.nodeId } }]);
  expect((await board({ gameCategory: 'FISH' })).map(({ winAmount }) => winAmount / STAKE)).toEqual([10, 6, 2]);
  expect(await board({ limitNum: 1 })).toMatchObject([{ isJackpot: 1 }]);
});

test('demo history plays each round once across two replicas and a stop, with accounts that cannot log in', async () => {
  const isDemoPlayer = inArray(
    rounds.playerId,
    site.db
      .select({ id: sql`${members.id}::text` })
      .from(members)
      .where(eq(members.isDemo, true)),
  );
  const countRounds = () => site.db.$count(rounds, isDemoPlayer);
  const stopping = new AbortController();
  await site.playDemoHistory({ signal: stopping.signal, wait: (milliseconds) => milliseconds > 0 && stopping.abort() });
  expect(await countRounds()).toBeLessThanOrEqual(1);

  const replica = await startStudioSite({ database: site.database });
  const options = { roundsEach: 2, wait: advanceTime };
  await Promise.all([site.playDemoHistory(options), replica.playDemoHistory(options)]);
  await replica.close();
  await site.playDemoHistory(options);
  advanceTime(180_000);
  await site.studio.settleOpenRounds();
  expect(await countRounds()).toBe(2 * DEMO_PLAYERS.length);

  const [{ fed, won }] = await site.db
    .select({ fed: sum(rounds.jackpotShare).mapWith(Number), won: sum(rounds.jackpotWin).mapWith(Number) })
    .from(rounds)
    .where(eq(rounds.status, 'settled'));
  expect((await lobby()).total).toBe((await funded()) + fed - won);

  const accounts = await site.db
    .select({ member: members, balance: wallets.balance, login: sessions.id })
    .from(members)
    .innerJoin(wallets, eq(wallets.memberId, members.id))
    .leftJoin(sessions, eq(sessions.memberId, members.id))
    .where(eq(members.isDemo, true));
  expect(accounts).toHaveLength(DEMO_PLAYERS.length + 2);
  for (const { member, balance, login } of accounts) {
    if (DEMO_PLAYERS.includes(member.username)) {
      expect([member.passwordHash, member.mobile, member.email, login]).toEqual([null, null, null, null]);
    } else {
      expect(balance).toBe(STARTING_BALANCE);
    }
  }
});
