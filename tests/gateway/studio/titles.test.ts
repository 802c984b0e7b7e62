import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { STUDIO_GAMES, STUDIO_THEMES } from '#contract/play/studio-titles.ts';
import catalogue from '#server/bundled/catalogue.gen.json' with { type: 'json' };
import { readListings } from '#server/catalogue/listings.ts';
import { listedTitle, titleOf } from '#studio/server/titles.ts';
import { RULE_BOOK } from '#studio/shared/rule-book.ts';
import { TABLE_PACE_MS } from '#studio/shared/rules.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { drawBoard } from '#tests/support/gateway/studio-client.ts';
import { advanceTime, gameClient, newPlayer, shareStudioSite, site } from '#tests/support/gateway/studio.ts';

shareStudioSite();

function importRows(kind, ...rows) {
  const file = join(temporaryFolder(), 'rows.csv');
  writeFileSync(file, rows.join('\n'));
  return asStaff(site, 'import', { kind, file });
}
const addGame = (id, type, name, studioGame = '') =>
  importRows(
    'games',
    'nodeId,gameId,vendor,gameType,name.en,studioGame',
    `${id},${id},ACME,${type},${name},${studioGame}`,
  );
const change = (id, column, value) => importRows('games', `nodeId,${column}`, `${id},${value}`);
const ask = (path) => gameClient('').call('GET', path);
const shownTitle = async (gameId) => (await ask(`titles/${gameId}`)).value.title;

const listing = (fields) => ({
  name: { en: 'Plain' },
  gameType: 'RNG',
  classifications: [],
  category: null,
  minBet: 100,
  studioGame: null,
  studioTheme: null,
  ...fields,
});

beforeAll(() => importRows('vendors', 'vendor,name', 'ACME,Acme'));

test.each([
  ['RNG', 'Golden Fish', [], 'five-reels/medium'],
  ['RNG', 'Sevens', ['CLASSIC', 'JP'], 'reels/jackpot'],
  ['RNG', 'Sevens', ['CLASSIC', 'FeatureBuy'], 'five-reels/medium-feature'],
  ['RNG', 'Hall', ['BG'], 'draw/bingo'],
  ['RNG', 'Speed Baccarat', ['JP'], 'baccarat'],
  ['FISH', 'Reef', [], 'fish'],
  ['PVP', 'Aces', [], 'poker'],
  ['PVP', 'ป๊อกเด้งเงินล้าน', [], 'pok-deng'],
  ['LIVE', 'Table 1', [], 'live-baccarat'],
  ['LIVE', 'บาคาร่า 2', [], 'live-baccarat'],
  ['LIVE', 'Auto Roulette', [], 'live-roulette'],
  ['SPORTS', 'League', [], 'fixtures/football'],
  ['SPORTS', 'Table Tennis Cup', [], 'fixtures/table-tennis'],
  ['LOTT', 'Daily', [], 'draw/lottery'],
  ['ELOTT', 'Minute', [], 'draw/quick'],
])(
  'without a choice, %s "%s" %j plays %s, even under the id of a demo slot',
  (gameType, en, classifications, rulesId) => {
    for (const gameId of ['own', 'tiger-sunrise']) {
      const title = listedTitle(gameId, listing({ gameType, name: { en }, classifications }));
      expect(title).toMatchObject({ rulesId, known: false, name: { en } });
    }
  },
);

test('every choice gives rules and six symbols, whatever the tags', () => {
  for (const studioGame of STUDIO_GAMES) {
    for (const classifications of [[], ['JP'], ['FeatureBuy'], ['BG']]) {
      const { rulesId } = listedTitle('own', listing({ studioGame, classifications }));
      expect(rulesId.startsWith(studioGame) && rulesId in RULE_BOOK, rulesId).toBe(true);
    }
  }
  for (const studioTheme of STUDIO_THEMES) expect(listedTitle('own', listing({ studioTheme })).symbols).toHaveLength(6);
});

test("the demo's listings give its titles as they were drawn", async () => {
  const gameIds = catalogue.games.map(({ gameId }) => gameId);
  const listings = await readListings(site.db, 'sandbox', gameIds);
  expect(listings.size).toBe(gameIds.length);
  for (const gameId of gameIds) {
    expect({ ...listedTitle(gameId, listings.get(gameId)), lowestStake: undefined }).toEqual(titleOf(gameId));
  }
});

test('a choice is imported, exported and cleared, and a wrong one is refused with the valid values', async () => {
  await addGame('chosen', 'RNG', 'Own Name', 'Cascade/High');
  await change('chosen', 'studioTheme', 'sweets');
  const { symbols } = titleOf('sugar-swirl');
  expect(await shownTitle('chosen')).toMatchObject({
    rulesId: 'cascade/high',
    name: { en: 'Own Name' },
    known: false,
    symbols,
  });

  const file = join(temporaryFolder(), 'games.json');
  await asStaff(site, 'export', { kind: 'games', file });
  expect(JSON.parse(readFileSync(file, 'utf8'))).toContainEqual(
    expect.objectContaining({ studioGame: 'cascade/high', studioTheme: 'sweets' }),
  );

  for (const [column, valid] of Object.entries({ studioGame: STUDIO_GAMES, studioTheme: STUDIO_THEMES })) {
    const details = [expect.stringContaining(`${column}: expected one of ${valid.join(', ')}`)];
    await expect(change('chosen', column, 'chess')).rejects.toMatchObject({ details });
  }
  await change('chosen', 'studioGame', '');
  expect((await shownTitle('chosen')).rulesId).toBe('five-reels/medium');
  expect((await ask('titles/a%00b')).status).toBe(200);
});

test('a hand that is open when the game changes is answered again, finished and kept, and no new one is dealt', async () => {
  await addGame('cards', 'PVP', 'Cards');
  const player = await newPlayer('cards');
  const request = { key: randomUUID(), bet: RULE_BOOK.poker.odds()[0].bet, rulesId: 'poker' };
  const { round } = (await player.play(request)).value;
  await change('cards', 'studioGame', 'hi-lo');

  expect((await player.play(request)).value.round.id).toBe(round.id);
  advanceTime(TABLE_PACE_MS);
  expect(await player.play({ ...request, key: randomUUID() })).toMatchObject({ errorCode: 'studio.game_changed' });
  expect((await player.session()).value).toMatchObject({ title: { rulesId: 'hi-lo' }, openRound: null });
  const [finished] = (await player.fairness()).rounds;
  expect(finished).toMatchObject({ id: round.id, rulesId: 'poker', payout: expect.any(Number) });
  expect((await site.studio.provider.receipt(player.id, round.id)).picks).toEqual(finished.picks);
});

test('a ticket is settled by its own game, while the clock follows the new one', async () => {
  await addGame('table', 'LIVE', 'Own Roulette');
  const clock = async () =>
    (await site.call('lotteryDraws', { gameType: 'LIVE' })).value.list.find(({ nodeId }) => nodeId === 'table');
  expect(await clock()).toMatchObject({ everyMs: RULE_BOOK['live-roulette'].everyMs });
  const player = await newPlayer('table');
  const before = await player.balance();
  advanceTime((await drawBoard(site, 'table')).drawsInMs);
  const { next, drawsInMs } = await drawBoard(site, 'table');
  const { round } = (await player.play({ bet: 'red:1', stake: 100, draw: next.index, rulesId: 'live-roulette' })).value;

  await change('table', 'studioGame', 'poker');
  expect(await clock()).toBeUndefined();
  expect(await ask('draws/table?rulesId=live-roulette')).toMatchObject({ errorCode: 'studio.game_changed' });
  advanceTime(drawsInMs);
  await site.studio.settleOpenRounds();
  const [settled] = (await player.fairness()).rounds;
  expect(await player.balance()).toBe(before - 100 + settled.payout);
  expect((await site.studio.provider.receipt(player.id, round.id)).outcome.en).toMatch(/(Red|Black|Green) \d+/);
});

test('the lowest stake follows minBet, except for a program that was written for release 0.1.0', async () => {
  await addGame('dear', 'RNG', 'Dear', 'reels');
  await change('dear', 'minBet', '15');
  const player = await newPlayer('dear');
  expect((await player.session()).value.title.lowestStake).toBe(2000);
  expect((await player.play({ stake: 1000, rulesId: 'reels' })).status).toBe(409);
  expect((await player.play({ stake: 2000, rulesId: 'reels' })).status).toBe(200);
  advanceTime(TABLE_PACE_MS);
  expect((await player.play({ stake: 100 })).status).toBe(200);
});

test('an imported title opens the page of the game that it plays, so that the app can save it', async () => {
  await addGame('own-cascade', 'RNG', 'Own Cascade', 'cascade/low');
  const page = await fetch(`${site.url}/studio/play?gameId=own-cascade`);
  expect(await page.text()).toBe(readFileSync('dist/studio/solo/cascade.html', 'utf8'));
});
