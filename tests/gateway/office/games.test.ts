import { randomUUID } from 'node:crypto';
import { desc, eq, sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { MAX_HOT_GAMES } from '#contract/staff/games.ts';
import { games } from '#server/catalogue/tables.ts';
import { switchDemo } from '#server/demo/switch-demo.ts';
import { ticketCodes } from '#server/rewards/tickets/tables.ts';
import { staffLog } from '#server/staff/tables.ts';
import { insertGames, manyGames } from '#tests/support/gateway/many-games.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { uniqueName } from '#tests/support/gateway/site.ts';
import { newPlayer, shareVendorSite, site, STARTING_BALANCE } from '#tests/support/gateway/vendor.ts';

shareVendorSite();

let editor;
beforeAll(async () => {
  editor = await newStaff(site, 'marketing');
});

const idsOf = (list) => list.map(({ nodeId }) => nodeId);
const listed = async (filters) => (await editor.ask('staffGames', filters)).games;
const inLobby = async (query) => (await site.call('gameList', { pageSize: 200, ...query })).value.games;
const hotIds = async () => idsOf((await site.call('hotGames', { pageSize: 200 })).value.list);
const lastLogEntry = async () => (await site.db.select().from(staffLog).orderBy(desc(staffLog.id)).limit(1))[0];
const add = (call, values) => editor.call(call, { values, version: null });
const closeGame = (nodeId, isClosed = true) => editor.ask('staffCloseGame', { nodeId, isClosed });
const closeVendor = (vendor, isClosed = true) => editor.ask('staffCloseVendor', { vendor, isClosed });

async function newVendor() {
  const { values } = await editor.ask('staffVendor', { id: 'PG' });
  const vendor = uniqueName();
  await editor.ask('staffSaveVendor', { values: { ...values, vendor, name: vendor, position: null }, version: null });
  return vendor;
}

async function gameValues(fields) {
  const { values } = await editor.ask('staffGame', { id: '1001' });
  const id = uniqueName();
  return { ...values, nodeId: id, gameId: id, name: { en: id }, position: null, ...fields };
}
const newGame = async (fields = {}) => editor.ask('staffSaveGame', { values: await gameValues(fields), version: null });

describe('the list of games', () => {
  test("its pages hold each game once, in the lobby's order", async () => {
    const seen = [];
    let after;
    do {
      const page = await editor.ask('staffGames', { gameType: 'RNG', after });
      seen.push(...idsOf(page.games));
      after = page.next;
    } while (after);
    expect(seen.length).toBeGreaterThan(60);
    expect(seen).toEqual(idsOf(await inLobby({ gameType: 'RNG' })));
    expect((await editor.call('staffGames', { after: 'nonsense' })).errorCode).toBe('request.invalid');
  });

  test('finds a game by either name or either id, and filters as the lobby does', async () => {
    for (const text of ['ember pho', 'ฟีนิกซ์เพลิง', '1001', 'ember-phoenix']) {
      expect(idsOf(await listed({ text }))).toEqual(['1001']);
    }
    expect(await listed({ text: '%' })).toEqual([]);
    const jackpots = idsOf(await inLobby({ vassalage: 'PG', gameClassify: 'JP' }));
    expect(jackpots).toContain('1001');
    expect(idsOf(await listed({ vendor: 'PG', tag: 'JP' }))).toEqual(jackpots);
    expect(idsOf(await listed({ state: 'closed' }))).toEqual(['9903']);
  });
});

describe('editing', () => {
  test('a search follows each new, renamed and deleted game', async () => {
    const found = async (gameName) => idsOf(await inLobby({ gameName }));
    expect(await found('quokka')).toEqual([]);
    const { values, version } = await newGame({ name: { en: 'Quokka Quest' }, minBet: 2.5 });
    expect(await inLobby({ gameName: 'quokka' })).toMatchObject([{ nodeId: values.nodeId, minBet: 250 }]);

    const renamed = await editor.ask('staffSaveGame', { values: { ...values, name: { en: 'Wombat Way' } }, version });
    expect(await lastLogEntry()).toMatchObject({
      before: { 'name.en': 'Quokka Quest' },
      after: { 'name.en': 'Wombat Way' },
    });
    expect([await found('quokka'), await found('wombat')]).toEqual([[], [values.nodeId]]);

    // A change from elsewhere, such as an import, followed by one from the office.
    await site.db.update(games).set({ searchText: 'numbat' }).where(eq(games.nodeId, values.nodeId));
    await closeGame(values.nodeId);
    expect(await found('numbat')).toEqual([values.nodeId]);

    await editor.ask('staffDeleteGame', { id: values.nodeId, version: renamed.version });
    expect(await found('numbat')).toEqual([]);
  });

  test("a second editor is refused, but closing is no conflict and outlasts the form's save", async () => {
    const { values, version } = await newGame();
    await closeGame(values.nodeId);
    await editor.ask('staffSaveGame', { values: { ...values, minLine: 5 }, version });
    const second = await editor.call('staffSaveGame', { values: { ...values, minLine: 9 }, version });
    expect(second.errorCode).toBe('staff.edited_meanwhile');
    expect(await inLobby({ gameName: values.name.en })).toMatchObject([{ minLine: 5, disabled: 1 }]);
  });

  test.each([
    [{ gameId: 'ember-phoenix' }, 'staff.game_id_taken'],
    [{ nodeId: '1001' }, 'staff.id_taken'],
    [{ nodeId: 'two words' }, 'staff.invalid_value'],
    [{ gameType: 'DARTS' }, 'staff.invalid_value'],
    [{ vendor: 'NOBODY' }, 'staff.refused'],
    [{ name: {} }, 'staff.refused'],
  ])('a game with %j is refused', async (fields, errorCode) => {
    expect((await add('staffSaveGame', await gameValues(fields))).errorCode).toBe(errorCode);
  });

  test('a vendor needs a known provider, and is deleted only without games', async () => {
    const vendor = await newVendor();
    const { values, version } = await editor.ask('staffVendor', { id: vendor });
    const unknown = await editor.call('staffSaveVendor', { values: { ...values, provider: 'nobody' }, version });
    expect(unknown.message).toContain('games.providers');
    const game = await newGame({ vendor });
    expect((await editor.call('staffDeleteVendor', { id: vendor, version })).errorCode).toBe('staff.vendor_has_games');
    await editor.ask('staffDeleteGame', { id: game.values.nodeId, version: game.version });
    await editor.ask('staffDeleteVendor', { id: vendor, version });
    expect((await editor.ask('staffVendors')).vendors.map((known) => known.vendor)).not.toContain(vendor);
  });
});

describe('closing', () => {
  test('a closed game takes no launch and no new bet, and its open rounds settle', async () => {
    const player = await newPlayer();
    const [won, undone] = [randomUUID(), randomUUID()];
    for (const transactionId of [won, undone]) await player.bet({ transactionId, roundId: transactionId });
    const [{ nodeId }] = await listed({ text: 'rising-lantern' });
    await closeGame('9903');
    await player.round(100, 100);

    await closeGame(nodeId);
    expect(await lastLogEntry()).toMatchObject({ before: { isClosed: false }, after: { isClosed: true } });
    expect(await inLobby({ gameName: 'Rising Lantern' })).toMatchObject([{ disabled: 1 }]);
    expect((await player.call('launchGame', { nodeId, gameId: 'rising-lantern' })).errorCode).toBe('game.unavailable');
    expect((await player.bet()).errorCode).toBe('wallet.token_expired');
    await player.win(won, { amount: 300 });
    await player.rollback(undone);
    expect(await player.balance()).toBe(STARTING_BALANCE + 200);

    await closeGame(nodeId, false);
    await player.relaunch();
    await player.round(100);
  });

  test('a closed vendor closes its games, and reopening it leaves those closed one by one', async () => {
    const vendor = await newVendor();
    const [first, second] = [(await newGame({ vendor })).values, (await newGame({ vendor })).values];
    const member = await site.newMember();
    const launch = async (query) => (await site.call('launchGame', query, member)).errorCode;
    const flags = async () => (await inLobby({ vassalage: vendor })).map(({ disabled }) => disabled);
    const hasCard = async () => JSON.stringify((await site.call('gameVendors')).value).includes(vendor);
    await closeGame(first.nodeId);
    expect([await flags(), await hasCard()]).toEqual([[1, 0], true]);

    await closeVendor(vendor);
    expect([await flags(), await hasCard()]).toEqual([[1, 1], false]);
    expect(await launch({ gameId: second.gameId })).toBe('game.unavailable');
    expect(await launch({ gameId: 'lobby', vassalage: vendor })).toBe('game.unavailable');
    expect(idsOf(await listed({ vendor, state: 'closed' }))).toEqual([first.nodeId, second.nodeId]);
    expect(await listed({ vendor, state: 'open' })).toEqual([]);

    await closeVendor(vendor, false);
    expect([await flags(), await hasCard()]).toEqual([[1, 0], true]);
    expect(await launch({ gameId: second.gameId })).toBeUndefined();
    expect((await editor.call('staffCloseVendor', { vendor: 'NOBODY', isClosed: true })).status).toBe(404);
  });
});

describe('the hot list', () => {
  test('is saved whole, once, and by one of two editors', async () => {
    const { games: hot, version } = await editor.ask('staffHotList');
    const [first, second, ...others] = idsOf(hot);
    const nodeIds = [(await newGame()).values.nodeId, ...others, first];
    await editor.ask('staffSaveHotList', { nodeIds, version });
    expect(await hotIds()).toEqual(nodeIds);

    const repeat = await editor.ask('staffSaveHotList', { nodeIds, version });
    const late = await editor.call('staffSaveHotList', { nodeIds: [second], version });
    const unknown = await editor.call('staffSaveHotList', { nodeIds: ['nothing'], version: repeat.version });
    expect([late.errorCode, unknown.errorCode]).toEqual(['staff.edited_meanwhile', 'staff.not_found']);
    expect(await hotIds()).toEqual(nodeIds);
  });

  test('keeps the games that an import has ranked beyond those on screen', async () => {
    const ranked = manyGames(MAX_HOT_GAMES).map((game, index) => ({ ...game, hotRank: 1000 + index }));
    await insertGames(site.db, ranked);
    const { games: shown, more, version } = await editor.ask('staffHotList');
    expect([shown.length, more]).toEqual([MAX_HOT_GAMES, true]);
    const beyond = idsOf(ranked).filter((nodeId) => !idsOf(shown).includes(nodeId));
    await editor.ask('staffSaveHotList', { nodeIds: ['1002', '1001'], version });
    expect(await hotIds()).toEqual(['1002', '1001', ...beyond]);
  });
});

describe('tickets', () => {
  const wheel = { title: { en: 'Wheel' }, kind: 'wheel', prizes: ['20:3', '100.5'], validDays: 7 };
  const newType = async () => (await add('staffSaveTicketType', { ...wheel, id: uniqueName() })).value.values.id;

  test('a code gives its ticket, counts its uses and stops at its cap', async () => {
    const ticket = await newType();
    const values = { code: 'new-year 27', ticket, startsAt: site.now().toISOString(), endsAt: null, maxUses: 1 };
    expect((await add('staffSaveTicketCode', values)).value.values.code).toBe('NEWYEAR27');
    const codes = async () => (await editor.ask('staffTicketCodes', { text: 'new-y' })).codes;
    expect(await codes()).toMatchObject([{ uses: 0, state: 'running' }]);

    const [first, second] = [await site.newMember(), await site.newMember()];
    await site.call('redeemCode', { code: 'NEWYEAR27' }, first);
    expect((await site.call('ticketList', {}, first)).value.unused.tickets[0].prizes).toEqual([
      { amount: 2000, weight: 3 },
      { amount: 10_050, weight: 1 },
    ]);
    expect((await site.call('redeemCode', { code: 'NEWYEAR27' }, second)).errorCode).toBe('ticket.code_used_up');
    expect(await codes()).toMatchObject([{ code: 'NEWYEAR27', uses: 1, maxUses: 1, state: 'usedUp' }]);
  });

  test('the pages of codes that start together hold each once', async () => {
    const codes = Array.from({ length: 40 }, (_, index) => `BATCH${100 + index}`);
    const startsAt = new Date('2099-01-01');
    await site.db.insert(ticketCodes).values(codes.map((code) => ({ code, ticketType: 'coins-50', startsAt })));
    const first = await editor.ask('staffTicketCodes', { text: 'batch' });
    const second = await editor.ask('staffTicketCodes', { text: 'batch', after: first.next });
    expect([...first.codes, ...second.codes]).toMatchObject(codes.map((code) => ({ code, state: 'scheduled' })));
    expect(second.next).toBeNull();
  });

  test.each([{ prizes: ['20'] }, { prizes: ['0', '5'] }, { prizes: ['5:10001', '5'] }, { validDays: 0 }])(
    'a wheel with %j is refused',
    async (fields) => {
      const answer = await add('staffSaveTicketType', { ...wheel, id: uniqueName(), ...fields });
      expect(answer.errorCode).toMatch(/^staff\.(refused|invalid_value)$/);
    },
  );

  test('a gift that is sent several times gives one ticket and one message', async () => {
    const [support, member] = [await newStaff(site, 'support'), await site.newMember()];
    const gift = { member: member.username, type: await newType(), idempotencyKey: randomUUID() };
    const answers = await Promise.all([1, 2, 3].map(() => support.ask('staffGiveTicket', gift)));
    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    expect((await site.call('ticketList', {}, member)).value.unused.tickets).toHaveLength(1);
    const { messages } = (await site.call('inboxList', {}, member)).value;
    expect(messages.filter(({ title }) => title === 'You have a new ticket')).toHaveLength(1);
    expect((await lastLogEntry()).memberIds).toHaveLength(1);
    expect((await support.call('staffGiveTicket', { ...gift, type: 'coins-50' })).errorCode).toBe('request.invalid');
  });

  test('a gift needs a member who is not on a break, and a known type', async () => {
    const member = await site.newMember();
    const give = async (username, type = 'coins-50') =>
      (await editor.call('staffGiveTicket', { member: username, type, idempotencyKey: randomUUID() })).errorCode;
    expect(await give('nobody_at_all')).toBe('staff.ticket_no_member');
    expect(await give(member.username, 'nothing')).toBe('staff.not_found');
    await site.call('takeBreak', { days: 1 }, member);
    expect(await give(member.username)).toBe('staff.ticket_not_allowed');
  });
});

describe('missions', () => {
  const mission = (fields) => ({
    id: uniqueName(),
    goal: 'signIns',
    target: 3,
    schedule: 'weekly',
    title: {},
    description: {},
    amount: 25,
    ticket: null,
    linkage: '',
    startsAt: null,
    endsAt: null,
    position: null,
    ...fields,
  });

  test('members see one that is running, and not one that is scheduled', async () => {
    const [running, later] = [mission({}), mission({ startsAt: '2099-01-01T00:00:00Z', amount: null })];
    for (const values of [running, later]) await add('staffSaveMission', values);
    const { missions, usualAmount } = await editor.ask('staffMissions');
    expect(missions.slice(-2)).toMatchObject([
      { id: running.id, state: 'running', amount: 2500 },
      { id: later.id, state: 'scheduled', amount: usualAmount },
    ]);
    const { allMissions } = (await site.call('rewardCentre', {}, await site.newMember())).value;
    expect(allMissions.at(-1)).toMatchObject({ id: running.id, schedule: 'weekly', target: 3, amount: 2500 });
  });

  test.each([
    [{ goal: 'rounds' }, 'may not depend on play'],
    [{ goal: 'rounds', schedule: 'once', endsAt: '2099-01-01T00:00:00Z' }, 'may not have startsAt or endsAt'],
    [{ goal: 'saferPlay' }, 'met only once'],
    [{ target: 8 }, 'at most 7'],
    [{ amount: 0 }, 'gives nothing'],
    [{ ticket: 'nothing' }, 'no ticket type'],
  ])('one with %j is refused', async (fields, cause) => {
    expect((await add('staffSaveMission', mission(fields))).message).toContain(cause);
  });
});

test('renewing the demo keeps what staff changed, and removing it leaves only the edited game', async () => {
  const { values, version } = await editor.ask('staffGame', { id: '1003' });
  await editor.ask('staffSaveGame', { values: { ...values, name: { en: 'Our own name' } }, version });
  await closeGame('1004');
  await closeGame('9903', false);
  await closeVendor('SILK_ROOM');
  const state = async () => [await hotIds(), await inLobby({ gameType: 'LIVE' }), await inLobby({ vassalage: 'PG' })];
  const before = await state();

  await switchDemo(site.db, true, new Date(Date.now() + 40 * 86_400_000));
  expect(await state()).toEqual(before);
  const kept = () =>
    site.db
      .select()
      .from(games)
      .where(sql`${games.nodeId} in ('1003', '1004', '9903')`)
      .orderBy(games.nodeId);
  expect(await kept()).toMatchObject([{ name: { en: 'Our own name' } }, { disabled: true }, { disabled: false }]);

  await switchDemo(site.db, false, new Date());
  expect(await kept()).toMatchObject([{ nodeId: '1003', iconUrl: expect.stringMatching(/^\/media\/\w+\.webp$/) }]);
});
