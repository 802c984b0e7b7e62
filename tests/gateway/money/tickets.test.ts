import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { tickets } from '#server/rewards/tickets/tables.ts';
import { paidItsPrize } from '#src/features/rewards/tickets/check-prize.ts';
import { checkProof } from '#src/widgets/fairness/check-proof.ts';
import { HOUR, outcome, outcomeOf } from '#tests/support/gateway/account-sites.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { PASSWORD } from '#tests/support/gateway/site.ts';
import { sendApplication } from '#tests/support/gateway/uploads.ts';
import {
  advanceTime,
  now,
  replica,
  shareVendorSite,
  site,
  staff,
  STARTING_BALANCE,
} from '#tests/support/gateway/vendor.ts';

shareVendorSite();

const DAY = 24 * HOUR;
const folder = temporaryFolder();
const alphabetically = (a, b) => a.localeCompare(b);
const newSeed = () => randomBytes(16).toString('hex');
const inHours = (hours) => new Date(now() + hours * HOUR).toISOString();

function importRows(kind, rows, options = {}) {
  const file = join(folder, 'rows.json');
  writeFileSync(file, JSON.stringify(rows));
  return staff('import', { kind, file, ...options });
}
const addCode = (code, more = {}) =>
  importRows('ticket-codes', [{ code, ticket: 'flat', startsAt: '2020-01-01', ...more }]);

async function newHolder(gateway = site) {
  const member = await site.newMember();
  const call = (name, input = {}) => gateway.call(name, input, { ...member, language: 'en' });
  const list = async () => (await call('ticketList')).value;
  return {
    ...member,
    call,
    list,
    gain: async () => (await call('walletBalance')).value.sumBalance - STARTING_BALANCE,
    redeem: (code) => call('redeemCode', { code }),
    spend: ({ id }, clientSeed = newSeed()) => call('spendTicket', { id, clientSeed }),
    async receive(type) {
      await staff('tickets give', { member: member.username, type });
      return (await list()).unused.tickets[0];
    },
  };
}

beforeAll(() =>
  importRows('ticket-types', [
    { id: 'flat', 'title.en': 'Flat', kind: 'coins', prizes: '12.50' },
    { id: 'wheel', 'title.en': 'Wheel', kind: 'wheel', prizes: '10:3|20|30:4', validDays: 2 },
  ]),
);

describe('using a ticket', () => {
  test('pays its coins, which the statement names', async () => {
    const p = await newHolder();
    const ticket = await p.receive('flat');
    expect(ticket).toMatchObject({ title: 'Flat', state: 'unused', source: 'staff', expiresAt: null, proof: null });
    expect((await p.spend(ticket)).value).toMatchObject({ state: 'used', amount: 1250 });
    expect(await p.list()).toMatchObject({ unused: { count: 0 }, used: { count: 1, tickets: [{ id: ticket.id }] } });
    expect((await p.call('transactionRecord')).value.entries[0]).toMatchObject({ kind: 'ticket', amount: 1250 });
    expect(await p.gain()).toBe(1250);
  });

  test('draws a prize that the app can verify from the hash and the odds that it was shown', async () => {
    const p = await newHolder();
    const shown = await p.receive('wheel');
    expect(shown.proof).toMatchObject({ serverSeed: null, picks: [] });
    const clientSeed = newSeed();
    const used = (await p.spend(shown, clientSeed)).value;
    const proof = { ...used.proof, serverSeedHash: shown.proof.serverSeedHash, clientSeed };
    expect(checkProof(proof)).toMatchObject({ hashMatches: true, picksMatch: true });
    const [{ range, value }] = proof.picks;
    expect([range, used.amount / 100]).toEqual([8, [10, 10, 10, 20, 30, 30, 30, 30][value]]);
    expect(paidItsPrize(used, shown.prizes)).toBe(true);
    expect(paidItsPrize({ ...used, amount: used.amount + 1 }, shown.prizes)).toBe(false);
    expect(await p.gain()).toBe(used.amount);
  });

  test('pays once, however many requests with other seeds reach two gateways', async () => {
    const [p, other] = [await newHolder(), await replica()];
    const { id } = await p.receive('wheel');
    const spendOn = (gateway) => gateway.call('spendTicket', { id, clientSeed: newSeed() }, p);
    const answers = await Promise.all([site, other, site, other, site, other].map(spendOn));
    for (const { value } of answers) expect(value).toEqual(answers[0].value);
    expect(await p.gain()).toBe(answers[0].value.amount);
  });

  test('is refused once it has expired, but a lost result can still be fetched', async () => {
    const p = await newHolder();
    const [early, late] = [await p.receive('wheel'), await p.receive('wheel')];
    const first = (await p.spend(early)).value;
    advanceTime(2 * DAY);
    expect(await outcomeOf(p.spend(late))).toBe('ticket.expired');
    expect((await p.spend(early)).value).toEqual(first);
    expect(await p.list()).toMatchObject({
      unused: { tickets: [] },
      used: { tickets: [{ id: early.id }] },
      expired: { tickets: [{ id: late.id, state: 'expired' }] },
    });
  });

  test('keeps the terms that it was given with', async () => {
    await importRows('ticket-types', [{ id: 'changing', title: 'Changing', kind: 'coins', prizes: '5' }]);
    const p = await newHolder();
    const ticket = await p.receive('changing');
    await importRows('ticket-types', [{ id: 'changing', prizes: '1' }]);
    expect((await p.spend(ticket)).value.amount).toBe(500);
  });
});

test('a long list comes in pages', async () => {
  const p = await newHolder();
  for (let count = 0; count < 22; count++) await staff('tickets give', { member: p.username, type: 'flat' });
  const { unused } = await p.list();
  const rest = (await p.call('ticketPage', { state: 'unused', before: unused.next })).value;
  expect([unused.count, unused.tickets.length, rest.next]).toEqual([22, 20, null]);
  expect(new Set([...unused.tickets, ...rest.tickets].map(({ id }) => id)).size).toBe(22);
});

describe('a code', () => {
  test('forgives case, spaces, dashes and Thai digits, and gives each member one ticket', async () => {
    await addCode('new-year 27');
    const p = await newHolder();
    const answers = await Promise.all([' New Year–๒๗ ', 'NEWYEAR27', 'n-e-w-year２７'].map(p.redeem));
    expect(answers.filter(({ value }) => !value.repeated)).toHaveLength(1);
    expect((await p.list()).unused.tickets).toMatchObject([{ id: answers[0].value.ticket.id, source: 'code' }]);
  });

  test('works only in its period, and is not given away before it', async () => {
    await addCode('BRIEF', { startsAt: inHours(1), endsAt: inHours(2) });
    const [p, late] = [await newHolder(), await newHolder()];
    expect(await outcomeOf(p.redeem('BRIEF'))).toBe('ticket.code_unknown');
    advanceTime(1.5 * HOUR);
    expect(await outcomeOf(p.redeem('BRIEF'))).toBe('ok');
    advanceTime(HOUR);
    expect(await outcomeOf(late.redeem('BRIEF'))).toBe('ticket.code_ended');
    expect((await p.redeem('BRIEF')).value.repeated).toBe(true);
  });

  test('gives its last use to one of the members who race for it, and keeps its count when it is changed', async () => {
    await addCode('SCARCE', { maxUses: 2 });
    await (await newHolder()).redeem('SCARCE');
    const other = await replica();
    const racers = await Promise.all([site, other, site, other, site, other].map((gateway) => newHolder(gateway)));
    const race = async () =>
      (await Promise.all(racers.map((p) => p.redeem('scarce')))).map(outcome).toSorted(alphabetically);
    expect(await race()).toEqual(['ok', ...Array(5).fill('ticket.code_used_up')]);
    await addCode('SCARCE', { maxUses: 3 });
    expect(await race()).toEqual(['ok', 'ok', ...Array(4).fill('ticket.code_used_up')]);
    expect((await staff('tickets codes')).codes).toContainEqual(expect.objectContaining({ code: 'SCARCE', uses: 3 }));
  });

  test('is refused for an hour after ten wrong ones, which a right one does not reset', async () => {
    await addCode('KNOWN');
    const p = await newHolder();
    const mistype = async (count) =>
      (await Promise.all(Array.from({ length: count }, (_, index) => p.redeem(`WRONG${index}`)))).map(outcome);
    expect(new Set(await mistype(8))).toEqual(new Set(['ticket.code_unknown']));
    for (let count = 0; count < 3; count++) expect(await outcomeOf(p.redeem('KNOWN'))).toBe('ok');
    expect((await mistype(3)).toSorted(alphabetically)).toEqual([
      'request.rate_limited',
      'ticket.code_unknown',
      'ticket.code_unknown',
    ]);
    expect(await outcomeOf(p.redeem('LANTERN-LUCK'))).toBe('request.rate_limited');
    advanceTime(HOUR);
    expect(await outcomeOf(p.redeem('LANTERN-LUCK'))).toBe('ok');
  });

  test('is refused to an address whose members have together mistyped too many', async () => {
    advanceTime(HOUR);
    const strict = await replica({ limits: { exemptAddresses: [], perAddressHourly: { wrongCodes: 2 } } });
    const [p, q] = [await newHolder(strict), await newHolder(strict)];
    const outcomes = [];
    for (const [who, code] of [
      [p, 'LANTERN-LUCK'],
      [p, 'WRONG'],
      [q, 'WRONG'],
      [q, 'WRONG'],
    ])
      outcomes.push(await outcomeOf(who.redeem(code)));
    expect(outcomes).toEqual(['ok', 'ticket.code_unknown', 'ticket.code_unknown', 'request.rate_limited']);
  });
});

describe('a promotion', () => {
  test('gives its ticket once on joining', async () => {
    const p = await newHolder();
    for (const repeated of [false, true]) {
      const { value } = await p.call('joinPromotion', { promotionId: 'demo-wheel' });
      expect(value).toMatchObject({ withTicket: true, repeated });
    }
    expect((await p.list()).unused.tickets).toMatchObject([{ kind: 'wheel', source: 'promotion' }]);
  });

  test('gives its ticket when an application is approved', async () => {
    const promotion = { id: 'essay', title: 'Essay', content: 'Apply.', startsAt: '2020-01-01' };
    await importRows('promotions', [{ ...promotion, participation: 'apply', ticket: 'flat' }]);
    const p = await newHolder();
    await sendApplication(site, p, 'essay');
    expect((await p.list()).unused.count).toBe(0);
    const [{ id }] = (await staff('applications list')).applications;
    await staff('applications approve', { id: String(id) });
    expect((await p.list()).unused.tickets).toMatchObject([{ title: 'Flat', source: 'promotion' }]);
    expect((await p.call('inboxList')).value.messages[0].body).toContain('You received a ticket.');
  });
});

test('during a break, tickets can be read but not redeemed, given or used', async () => {
  const p = await newHolder();
  const ticket = await p.receive('flat');
  expect(await outcomeOf(p.call('takeBreak', { days: 1 }))).toBe('ok');
  expect([await outcomeOf(p.spend(ticket)), await outcomeOf(p.redeem('LANTERN-LUCK'))]).toEqual([
    'safer.on_break',
    'safer.on_break',
  ]);
  await expect(p.receive('flat')).rejects.toThrow('taking a break');
  expect((await p.list()).unused.count).toBe(1);
  advanceTime(DAY);
  expect(await outcomeOf(p.spend(ticket))).toBe('ok');
});

test('with the category off, its calls are refused, and no promotion claims to give a ticket', async () => {
  expect((await site.call('promoCategories')).value.categories.TICKET).toEqual({ enabled: true, count: 1 });
  const promotion = { id: 'both', title: 'Both', content: 'Join.', startsAt: '2020-01-01', participation: 'join' };
  await importRows('promotions', [{ ...promotion, amount: 1, ticket: 'flat' }]);
  const p = await newHolder(await replica({ promotions: { categories: { TICKET: false } } }));
  for (const answer of [p.call('ticketList'), p.call('ticketPage'), p.redeem('LANTERN-LUCK'), p.spend({ id: 1 })])
    expect(await outcomeOf(answer)).toBe('access.feature_off');
  expect(await outcomeOf(p.call('joinPromotion', { promotionId: 'demo-wheel' }))).toBe('promotion.not_found');
  expect((await p.call('joinPromotion', { promotionId: 'both' })).value).not.toHaveProperty('withTicket');
  expect(await p.gain()).toBe(100);
});

test('staff tell the member of a gift, and cannot give an unknown type or give to a trial', async () => {
  const p = await newHolder();
  await p.receive('wheel');
  expect((await p.call('inboxList')).value.messages[0].body).toContain('“Wheel”');
  expect((await staff('tickets list', { member: p.username })).tickets).toMatchObject([
    { type: 'wheel', state: 'unused' },
  ]);
  await expect(p.receive('missing')).rejects.toThrow('There is no ticket type "missing"');
  const { account: username } = (await site.call('memberInfo', {}, (await site.call('startTrial')).value)).value;
  await expect(staff('tickets give', { member: username, type: 'flat' })).rejects.toThrow('is a trial');
  expect((await staff('tickets list', { member: username })).tickets).toEqual([]);
});

test('an export holds no secret seed, and closing an account does not free a code’s use', async () => {
  await addCode('SINGLE', { ticket: 'wheel', maxUses: 1 });
  const p = await newHolder();
  const { id } = (await p.redeem('SINGLE')).value.ticket;
  const { serverSeed } = (await site.db.select().from(tickets)).find((row) => row.id === Number(id));
  const exported = JSON.stringify((await p.call('exportAccount', { password: PASSWORD })).value);
  expect([exported.includes('SINGLE'), exported.includes(serverSeed)]).toEqual([true, false]);
  expect(await outcomeOf(p.call('closeAccount', { password: PASSWORD }))).toBe('ok');
  expect(await outcomeOf((await newHolder()).redeem('SINGLE'))).toBe('ticket.code_used_up');
});

describe('importing', () => {
  const type = { id: 'bad', title: 'Bad', kind: 'wheel', prizes: '1|2' };
  const code = { code: 'GOOD', ticket: 'flat', startsAt: '2020-01-02' };
  const promotion = { id: 'bad', title: 'Bad', content: 'Bad', startsAt: '2020-01-01' };
  test.each([
    ['ticket-types', [{ ...type, prizes: '5' }], 'at least two prizes'],
    ['ticket-types', [{ ...type, kind: 'coins' }], 'has one prize'],
    ['ticket-types', [{ ...type, prizes: '5:0|6' }], 'weights from 1'],
    ['ticket-types', [{ ...type, prizes: '0|6' }], 'coins above 0'],
    ['ticket-types', [{ ...type, validDays: 0 }], 'validDays is from 1'],
    ['ticket-codes', [{ ...code, code: 'A-B' }], '4 to 32 English letters'],
    ['ticket-codes', [code, { ...code, code: 'go-od', maxUses: 1 }], 'code is the same as'],
    ['ticket-codes', [{ ...code, ticket: 'missing' }], 'no ticket type "missing"'],
    ['ticket-codes', [{ ...code, endsAt: '2020-01-01' }], 'endsAt is before startsAt'],
    ['promotions', [{ ...promotion, ticket: 'flat' }], 'needs the participation join or apply'],
  ])('refuses %s of %j', async (kind, rows, problem) => {
    await expect(importRows(kind, rows)).rejects.toMatchObject({ details: [expect.stringContaining(problem)] });
  });
});
