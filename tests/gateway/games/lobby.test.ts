import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { GAME_CATEGORIES } from '#contract/catalogue/games.ts';
import { startSite } from '#tests/support/gateway/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

const list = async (query, options = {}) => (await site.call('gameList', { pageSize: 200, ...query }, options)).value;
const names = async (query) => (await list(query)).games.map(({ nodeName }) => nodeName);

describe('the demo catalogue', () => {
  test('has about 200 games in every category, each with both names and both covers', async () => {
    const pages = [await list({}, { language: 'TH' }), await list({ pageNo: 2 }, { language: 'TH' })];
    const games = pages.flatMap((page) => page.games);
    expect(new Set(games.map(({ nodeId }) => nodeId)).size).toBe(pages[0].totalCount);
    expect(games.length).toBeGreaterThanOrEqual(200);
    for (const game of games) {
      expect(game.gameName).toMatch(/[ก-ฮ]/);
      expect(game.nodeName).toMatch(/^[ -~]+$/);
      for (const cover of [game.iconUrl, game.mobileLargeIcon]) {
        expect((await fetch(site.url + cover, { method: 'HEAD' })).headers.get('Content-Type')).toBe('image/webp');
      }
    }
    const { sorting } = (await site.call('gameVendors')).value;
    expect(sorting.map(({ gameCategory }) => gameCategory)).toEqual(GAME_CATEGORIES);
  });

  test('gives each slot studio games in each classification', async () => {
    const studios = (await site.call('gameVendors')).value.mapping.RNG;
    expect(studios.map(({ vassalage }) => vassalage)).toEqual(expect.arrayContaining(['JL', 'RTG', 'PG', 'JDB']));
    for (const { vassalage, gameClassify } of studios) {
      expect(gameClassify.map(({ key }) => key)).toEqual(expect.arrayContaining(['JP', 'FeatureBuy', 'BG']));
      for (const { key } of gameClassify) {
        const { games } = await list({ gameType: 'RNG', vassalage, gameClassify: key });
        expect(games).not.toEqual([]);
        expect(games.every((game) => game.vassalage === vassalage && game.gameClassify.includes(key))).toBe(true);
      }
    }
  });
});

describe('a game list', () => {
  test('comes in pages of 36, and is empty past the last', async () => {
    const page = async (pageNo) => (await site.call('gameList', { gameType: 'RNG', pageNo })).value;
    expect(await page(1)).toMatchObject({ pageNum: 1, totalPages: 4, totalCount: 122, games: { length: 36 } });
    expect([(await page(4)).games.length, (await page(5)).games.length]).toEqual([14, 0]);
  });

  test("accepts the specification's query, including empty values and unused fields", async () => {
    const query =
      'merchant=lantern&platform=html5&gameName=&gameType=FISH&pageNo=1&pageSize=5&vassalage=&isNew=&minBet=&language=EN&clientType=2';
    const { value } = await (await fetch(`${site.url}/wps/game/list?${query}`)).json();
    expect(value).toMatchObject({ totalCount: 18, games: { length: 5 } });
  });

  test('filters by newness, stake and lines', async () => {
    const fresh = (await list({ isNew: 1 })).games;
    expect(fresh.map(({ isNew }) => isNew)).toEqual(Array(20).fill(1));
    expect([await names({ minBet: 99 }), await names({ minLine: 5000 })]).toEqual([[], []]);
    const manyLines = await names({ minLine: 25, vassalage: 'LANTERN' });
    expect(manyLines).toHaveLength(6);
    expect(await names({ minBet: 200, gameType: 'FISH' })).toHaveLength(14);
  });

  test.each([
    ['EMBER pho', 'Ember Phoenix'],
    ['นิกซ์เพ', 'Ember Phoenix'],
    ['ช้างทองค\u0e4d\u0e32', 'Gilded Tusk'],
    ['ช้าง\u200bทอง', 'Gilded Tusk'],
    ['tuktuk', 'Tuk-Tuk Turbo'],
  ])('finds %s', async (gameName, expected) => {
    expect(await names({ gameName })).toContain(expected);
  });

  test.each(['%', '_', '\\', '<b>', "' or 1=1 --"])('treats %s as plain text', async (text) => {
    for (const field of ['gameName', 'gameType', 'vassalage', 'gameClassify'])
      expect(await names({ [field]: text })).toEqual([]);
  });

  test.each([{ pageSize: 201 }, { pageNo: 0 }, { pageNo: 'two' }, { gameName: 'x'.repeat(101) }, { gameName: 'a\0' }])(
    'refuses %j and names the field',
    async (query) => {
      const answer = await site.call('gameList', query);
      expect(answer).toMatchObject({ status: 400, errorCode: 'request.invalid' });
      expect(answer.message).toContain(Object.keys(query)[0]);
    },
  );
});

test('hot games come in rank order, twelve to a page', async () => {
  const { list: games, totalPages } = (await site.call('hotGames')).value;
  expect(games.slice(0, 3).map(({ gameName }) => gameName)).toEqual(['Ember Phoenix', 'Gilded Tusk', 'Mango Season']);
  expect([games.length, totalPages]).toEqual([12, 3]);
});

test('banners are listed by group, in the requested language or else in English', async () => {
  const firstKicker = async (language) => (await site.call('bannerList', {}, { language })).value.banners[0].kicker;
  expect([await firstKicker('th'), await firstKicker('constructor')]).toEqual(['เทศกาลโคมลอย', 'Lantern festival']);
  expect((await site.call('bannerList', { groupName: 'm_unknown' })).value.banners).toEqual([]);
});

test('launch needs a session and a game, and keeps the session token out of its URL', async () => {
  const { token } = await site.newMember();
  expect((await site.call('launchGame', { nodeId: '1001' })).errorCode).toBe('session.required');
  expect((await site.call('launchGame', {}, { token })).errorCode).toBe('request.invalid');
  expect((await site.call('launchGame', { nodeId: 'none' }, { token })).errorCode).toBe('game.not_found');
  const { value, headers } = await site.call('launchGame', { nodeId: '1001' }, { token });
  expect(value).toMatchObject({
    gameName: 'Ember Phoenix',
    display: 'frame',
    gameUrl: expect.stringMatching(/^\/studio\/play/),
  });
  expect(value.gameUrl).not.toContain(token);
  expect(headers.get('Cache-Control')).toBe('no-store');
});
