import { expect, test } from 'vitest';
import { rules as cascade } from '#studio/games/cascade/rules.ts';
import { rules as fiveReels } from '#studio/games/five-reels/rules.ts';
import { ABANDON_AFTER_MS, SLOT_PACE_MS } from '#studio/shared/rules.ts';
import { replayRound } from '#studio/shared/solo-round.ts';
import { titleOf } from '#studio/server/titles.ts';
import themes from '#studio/themes.gen.json' with { type: 'json' };
import {
  advanceTime,
  gameClient,
  newPlayer,
  picksFrom,
  shareStudioSite,
  site,
  STARTING_BALANCE,
  startStudioSite,
} from '#tests/support/gateway/studio.ts';

shareStudioSite();

const stake = 100;

/** A demo title that sells the free spins of one of these variants. */
function sellerOf(variants) {
  const titles = Object.keys(themes.games).map((gameId) => titleOf(gameId));
  const { gameId, rulesId } = titles.find((title) => variants[title.rulesId]?.priceOf('feature'));
  return { gameId, rulesId, rules: variants[rulesId] };
}

test('bought free spins are played one by one, paid after the last, and follow from the seeds', async () => {
  const { gameId, rulesId, rules } = sellerOf(fiveReels);
  const player = await newPlayer(gameId);
  const cost = stake * rules.slot.featurePrice;
  let { round } = (await player.play({ bet: 'feature', stake, rulesId })).value;
  expect(round).toMatchObject({ stake: cost, payout: null, picks: [], open: { view: { spins: [] } } });

  while (round.open) {
    expect(round.open.view.spins).toHaveLength(round.actions.length);
    expect(await player.balance()).toBe(STARTING_BALANCE - cost);
    ({ round } = (await player.step(round, 'spin')).value);
  }
  expect(round.payout).toBe(replayRound(rules, round).win);
  expect(await player.balance()).toBe(STARTING_BALANCE - cost + round.payout + round.jackpotWin);

  await player.rotate();
  const [seeds] = (await player.fairness()).rounds;
  const stops = picksFrom(seeds, Array(round.actions.length * 5).fill(32));
  expect(round.picks.slice(0, -1)).toEqual(stops);
});

test('free spins that are left are played for the member, and paid', async () => {
  const { gameId, rulesId, rules } = sellerOf(cascade);
  const player = await newPlayer(gameId);
  const bought = (await player.play({ bet: 'feature', stake, rulesId })).value.round;
  const [firstStops] = (await player.step(bought, 'spin')).value.round.open.view.spins;

  advanceTime(ABANDON_AFTER_MS + 1);
  await site.jobs.runAll();
  const [round] = (await player.fairness()).rounds;
  const { spins, win, freeSpinsWon } = replayRound(rules, round);
  expect([spins[0], spins.length]).toEqual([firstStops, freeSpinsWon]);
  expect(await player.balance()).toBe(STARTING_BALANCE - bought.stake + win + round.jackpotWin);
});

test('a site that hides feature buy sells no free spins, but finishes those that were bought', async () => {
  const { gameId, rulesId } = sellerOf(fiveReels);
  const player = await newPlayer(gameId);
  const purchase = { key: crypto.randomUUID(), bet: 'feature', stake, rulesId };
  const { round } = (await player.play(purchase)).value;
  expect((await player.session()).value.offersFeatureBuy).toBe(true);

  const other = await newPlayer(gameId);
  const hiding = await startStudioSite({ database: site.database, settings: { games: { featureBuy: false } } });
  try {
    const buyer = gameClient(player.gameToken, hiding);
    expect((await buyer.play(purchase)).value.round.id).toBe(round.id);
    expect((await buyer.step(round, 'spin')).value.round.actions).toEqual(['spin']);

    const game = gameClient(other.gameToken, hiding);
    expect((await game.session()).value.offersFeatureBuy).toBe(false);
    expect((await game.play({ bet: 'feature', stake, rulesId })).status).toBe(400);
    expect(await other.balance()).toBe(STARTING_BALANCE);
    advanceTime(SLOT_PACE_MS);
    expect((await game.play({ stake, rulesId })).value.round.stake).toBe(stake);
  } finally {
    await hiding.close();
  }
});
