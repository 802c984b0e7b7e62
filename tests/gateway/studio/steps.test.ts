import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { rounds } from '#studio/server/schema.ts';
import { releasedRulesId } from '#studio/server/titles.ts';
import { FREE_CREDIT } from '#studio/shared/protocol.ts';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { ABANDON_AFTER_MS, gameOf, TABLE_PACE_MS } from '#studio/shared/rules.ts';
import { replayRound } from '#studio/shared/solo-round.ts';
import {
  advanceTime,
  expectValidProof,
  gameClient,
  gameThatPlays,
  loseAnswer,
  loseRequest,
  net,
  newPlayer,
  shareStudioSite,
  site,
  STAKE,
  STARTING_BALANCE,
  startStudioSite,
} from '#tests/support/gateway/studio.ts';

shareStudioSite();

/** Another process on the same database. It knows only what was stored, as one that starts after a crash. */
let restarted;
beforeAll(async () => {
  restarted = await startStudioSite({ database: site.database });
});
afterAll(() => restarted.close());

const stored = async ({ id }) => (await site.db.select().from(rounds).where(eq(rounds.id, id)))[0];
/** A slot's dearest bet buys its free spins, and so opens a round at once. */
function orderFor(rulesId) {
  const rules = RULE_BOOK[rulesId];
  const [{ bet }] = rules.odds().toSorted((a, b) => rules.priceOf(b.bet) - rules.priceOf(a.bet));
  return { rulesId, bet };
}
const priceOf = (rulesId) => RULE_BOOK[rulesId].priceOf(orderFor(rulesId).bet);
const stepsOf = ({ rulesId }) => RULE_BOOK[rulesId].steps;
const stateOf = async (round) => replayRound(RULE_BOOK[round.rulesId], await stored(round));
const someAction = async (round) => stepsOf(round).abandon(await stateOf(round));

/** Some deals end a round at once, so this plays until one waits for a step. */
async function openRound(game, rulesId = 'poker') {
  for (;;) {
    advanceTime(TABLE_PACE_MS);
    const { round, balance } = (await game.play(orderFor(rulesId))).value;
    if (round.open) return { round, balance };
  }
}

/** Returns undefined if a step fails. */
async function finish(game, round) {
  let result = { round };
  while (result?.round.open) result = (await game.step(result.round, await someAction(result.round))).value;
  return result;
}

const pokerPlayer = (launchFields = {}) => newPlayer(gameThatPlays('poker'), launchFields);
const withSteps = Object.keys(RULE_BOOK)
  .filter((rulesId) => RULE_BOOK[rulesId].steps && gameThatPlays(rulesId))
  .toSorted((a, b) => priceOf(a) - priceOf(b));
const oneOfEachGame = [...new Map(withSteps.map((rulesId) => [gameOf(rulesId), rulesId])).values()];

describe.each(oneOfEachGame)('a round of %s', (rulesId) => {
  test('survives a crash at every step, shows only its view meanwhile, and is paid once', async () => {
    const player = await newPlayer(gameThatPlays(rulesId));
    const afterCrash = gameClient(player.gameToken, restarted);
    let { round, balance } = await openRound(player, rulesId);

    while (round.open) {
      const view = JSON.parse(JSON.stringify(stepsOf(round).view(await stateOf(round))));
      const shown = { ...round, open: { view, endsInMs: ABANDON_AFTER_MS }, picks: [], payout: null };
      expect(round).toEqual(shown);
      expect((await afterCrash.session()).value).toMatchObject({ openRound: shown, balance });
      expect((await player.fairness()).rounds[0]).toEqual({ ...shown, serverSeed: null });
      expect(await site.studio.provider.receipt(player.id, round.id)).toMatchObject({
        picks: [],
        serverSeed: null,
        outcome: { en: 'Still in play' },
      });

      // The step is stored, and the process gets no further: to its answer, or after the last step to the payout.
      const action = await someAction(round);
      const usual = site.interceptWallet;
      loseRequest('balance');
      loseRequest('win');
      expect(await player.step(round, action)).toMatchObject({ errorCode: 'studio.wallet_unreachable' });
      site.interceptWallet = usual;

      const next = (await afterCrash.step(round, action)).value.round;
      expect(next.actions).toEqual([...round.actions, action]);
      round = next;
    }

    await restarted.studio.settleOpenRounds();
    expect(await player.balance()).toBe(balance + round.payout);
    expect(round.payout - round.jackpotWin).toBe(
      Math.round(STAKE * RULE_BOOK[rulesId].settle(replayRound(RULE_BOOK[rulesId], round)).multiplier),
    );
    await player.rotate();
    expectValidProof(await site.studio.provider.receipt(player.id, round.id));
  });

  test('is finished by its rule, once, when nobody comes back to it', async () => {
    const player = await newPlayer(gameThatPlays(rulesId));
    const { round, balance } = await openRound(player, rulesId);
    const byRule = await someAction(round);
    advanceTime(ABANDON_AFTER_MS - 1);
    await site.studio.settleOpenRounds();
    expect((await stored(round)).status).toBe('playing');

    advanceTime(1);
    await Promise.all([site.studio.settleOpenRounds(), restarted.studio.settleOpenRounds()]);
    const { status, actions, payout } = await stored(round);
    expect([status, actions[0]]).toEqual(['settled', byRule]);
    expect(await player.balance()).toBe(balance + payout);
    expect(await player.step(round, 'too late')).toMatchObject({
      errorCode: 'studio.step_taken',
      value: { round: { open: null, payout }, balance: balance + payout },
    });
  });
});

describe('an open round', () => {
  test('is dealt once, although the answers to its bet and to its win are lost', async () => {
    const player = await pokerPlayer();
    const order = { ...orderFor('poker'), key: randomUUID() };
    loseAnswer('bet');
    expect((await player.play(order)).status).toBe(503);
    const dealt = await player.play(order);
    expect(await player.play(order)).toEqual(dealt);

    loseAnswer('win');
    expect(await finish(player, dealt.value.round)).toBeUndefined();
    const { round, totals } = (await player.play(order)).value;
    expect([round.open, totals]).toEqual([null, { rounds: 1, net: net(round) }]);
    expect(await player.balance()).toBe(STARTING_BALANCE + net(round));
  });

  test('takes a step from only one of two tabs, and shows the other what happened', async () => {
    const player = await pokerPlayer();
    const otherTab = gameClient((await player.launch(gameThatPlays('poker'))).gameToken, restarted);
    const { round } = await openRound(player);
    const answers = await Promise.all([player.step(round, 'hold:11111'), otherTab.step(round, 'hold:00000')]);
    const [taken, refused] = answers.toSorted((a, b) => a.status - b.status);
    expect(taken.value.round.actions).toHaveLength(1);
    expect(refused).toMatchObject({ status: 409, errorCode: 'studio.step_taken', value: { round: taken.value.round } });
  });

  test('refuses a step that is not allowed, out of turn, or from another player or title', async () => {
    const player = await pokerPlayer();
    const { round } = await openRound(player);
    const action = await someAction(round);
    expect(await player.step(round, 'hold:2')).toMatchObject({ errorCode: 'request.invalid' });
    expect(await player.step(round, action, 1)).toMatchObject({ errorCode: 'request.invalid' });
    for (const other of [await pokerPlayer(), gameClient((await player.launch()).gameToken)]) {
      expect(await other.step(round, action)).toMatchObject({ errorCode: 'request.not_found' });
    }
    expect((await stored(round)).actions).toEqual([]);
  });

  test('keeps its seed secret and its title busy, while other games go on', async () => {
    const player = await pokerPlayer();
    const { round } = await openRound(player);
    advanceTime(TABLE_PACE_MS);
    expect(await player.play(orderFor('poker'))).toMatchObject({ errorCode: 'studio.round_open' });
    const spun = (await gameClient((await player.launch()).gameToken).play()).value.round;
    expect(spun.nonce).toBe(round.nonce + 1);

    expect(await player.rotate()).toMatchObject({ errorCode: 'studio.round_open' });
    expect(await site.studio.provider.rotateSeed(player.id)).toBe(false);
    await player.setClientSeed('changed half way');
    const finished = (await finish(player, round)).round;
    expectValidProof({ ...finished, serverSeed: (await player.rotate()).value.revealed.serverSeed });
  });

  test('can be finished after a limit is reached and a break has begun, but no other can start', async () => {
    const player = await pokerPlayer();
    const { round, balance } = await openRound(player);
    expect((await site.call('setLimit', { kind: 'loss', period: 'day', amount: STAKE }, player)).success).toBe(true);
    expect((await site.call('takeBreak', { days: 1 }, player)).success).toBe(true);
    const finished = await finish(player, round);
    expect(await player.balance()).toBe(balance + finished.round.payout);
    advanceTime(TABLE_PACE_MS);
    expect((await player.play(orderFor('poker'))).errorCode).toMatch(/^wallet\.(on_break|limit_reached)$/);
  });

  test('in free play goes on in the next launch, and counts there', async () => {
    const player = await pokerPlayer({ freePlay: 1 });
    const { round } = await openRound(player);
    const launch = async (fields) => gameClient((await player.launch(gameThatPlays('poker'), 'en', fields)).gameToken);
    expect((await (await launch({})).session()).value.openRound).toBeNull();

    const reloaded = await launch({ freePlay: 1 });
    expect((await reloaded.session()).value.openRound).toEqual(round);
    const finished = await finish(reloaded, round);
    const result = net(finished.round);
    expect(finished).toMatchObject({ balance: FREE_CREDIT + result, totals: { rounds: 1, net: result } });
    expect(await player.balance()).toBe(STARTING_BALANCE);
  });
});

describe('a title that has been given another game', () => {
  const retitled = gameThatPlays(withSteps.find((rulesId) => gameOf(rulesId) === 'five-reels'));

  test('still takes the bet of release 0.1.0 from a program that names no rules', async () => {
    const { round } = (await (await newPlayer(retitled)).play({ bet: 'spin' })).value;
    expect(round.rulesId).toBe(releasedRulesId(retitled));
    expect(round.picks.slice(0, 3).map(({ range }) => range)).toEqual([32, 32, 32]);
  });

  test('takes no stake from a page that still shows the old game', async () => {
    const player = await newPlayer(retitled);
    expect(await player.play({ rulesId: releasedRulesId(retitled) })).toMatchObject({
      errorCode: 'studio.game_changed',
    });
    expect(await player.balance()).toBe(STARTING_BALANCE);
  });
});
