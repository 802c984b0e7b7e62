import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { saferPlaySettings } from '#server/cashier/tables.ts';
import { members } from '#server/identity/members/tables.ts';
import { sessions } from '#server/identity/sessions/tables.ts';
import { chatMessages } from '#server/messages/tables.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { staffLog } from '#server/staff/tables.ts';
import { balanceOf, post } from '#server/wallet/ledger.ts';
import { HOUR, MINUTE, outcomeOf } from '#tests/support/gateway/account-sites.ts';
import { findInDatabase, tablesWithId } from '#tests/support/gateway/search-database.ts';
import { international, PASSWORD, uniqueMobile, uniqueName } from '#tests/support/gateway/site.ts';
import { sendApplication, blankImage, pictureFile } from '#tests/support/gateway/uploads.ts';
import { now, advanceTime, PIN, newPlayer, shareVendorSite, site, staff } from '#tests/support/gateway/vendor.ts';

shareVendorSite();

const owner = { password: PASSWORD };
const picture = pictureFile(await blankImage().jpeg().toBuffer());
const close = (p) => outcomeOf(p.call('closeAccount', owner));
const rowOf = async (p) => (await site.db.select().from(members).where(eq(members.id, p.userId)))[0];
const latestLog = async (limit) => (await staff('staff-log', { limit: String(limit) })).entries.toReversed();

/** The tables that still hold the id of a closed account that has played. */
const KEPT = ['game_rounds', 'ledger_entries', 'ledger_transactions', 'members', 'play_days', 'provider_transactions'];
const tablesNaming = async (p) =>
  (await tablesWithId(site.db, p.userId)).filter((name) => ![...KEPT, 'wallets'].includes(name));

test('no column of any table holds anything personal after an account is closed', async () => {
  const mobileNum = uniqueMobile();
  const own = Object.fromEntries(
    'nickname chat remarks reply letter reason page'.split(' ').map((name) => [name, uniqueName()]),
  );
  const [email, nextEmail] = [`${uniqueName()}@example.com`, `${uniqueName()}@example.com`];
  const verificationCode = await site.smsCode(mobileNum, 'register');
  const p = await newPlayer({ mobileNum, verificationCode, email, nickname: own.nickname, registerUrl: own.page });
  const [member, other] = [p.username, await newPlayer()];
  await p.round(100, 300);
  await p.call('sendChatMessage', { text: own.chat, idempotencyKey: randomUUID() });
  await p.call('sendEmailCode', { ...owner, email: nextEmail });
  await sendApplication(site, p, 'demo-photo', { remarks: own.remarks, pictures: [picture] });
  await site.smsCode(mobileNum, 'login');
  await site.call('resetByEmail', { username: member, email });
  await site.call('login', { username: member, password: 'not the password' });

  for (const text of [member.toUpperCase(), email, mobileNum, own.nickname]) await staff('members find', { text });
  await staff('support reply', { member, message: own.reply });
  await staff('inbox send', { member, title: 'Hello', message: own.letter });
  const { applications } = await staff('applications list');
  const id = String(applications.find((row) => row.member === member).id);
  await staff('applications reject', { id, reason: own.reason });
  await expect(staff('members enable', { member })).rejects.toThrow(member);
  const spaced = mobileNum.replace(/(...)(...)/, '$1-$2 ');
  await staff('members disable', { member: other.username, reason: `Also ${member}, ${email} and ${spaced}.` });

  const hashes = [
    ['login-failures', member],
    ['reset-mail', member, email],
    ['sms-number', 'login', international(mobileNum)],
  ].map((key) => sha256(JSON.stringify(key)));
  const personal = [member, email, nextEmail, mobileNum.slice(1), spaced, ...Object.values(own), ...hashes];
  const before = await findInDatabase(site.db, personal);
  expect(personal.filter((text) => !before.some((line) => line.endsWith(text)))).toEqual([]);

  expect(await close(p)).toBe('ok');
  expect(await findInDatabase(site.db, personal)).toEqual([]);
  expect(await tablesNaming(p)).toEqual(['promotion_claims', 'staff_log', 'wins']);
  expect((await latestLog(4)).slice(1)).toMatchObject([
    { actor: 'test', command: 'applications reject', arguments: { id, reason: '(erased)' }, refusal: null },
    { command: 'members enable', arguments: { member: '(erased)' }, refusal: '(erased)' },
    { arguments: { member: other.username, reason: 'Also (erased), (erased) and (erased).' } },
  ]);

  await staff('members find', { text: email });
  await expect(staff('support reply', { member, message: own.reply })).rejects.toThrow('There is no member');
  const closedName = (await rowOf(p)).username;
  await expect(staff('support reply', { member: closedName, message: own.reply })).rejects.toThrow('closed');
  expect(await findInDatabase(site.db, personal)).toEqual([]);
});

describe('an entry about another member', () => {
  const replyTo = (other, message) => staff('support reply', { member: other.username, message });
  const latestMessage = async () => (await latestLog(1))[0].arguments.message;

  test('loses a username that starts a line', async () => {
    const [p, other] = [await newPlayer(), await newPlayer()];
    await replyTo(other, `You invited:\n${p.username}`);
    await close(p);
    expect(await latestMessage()).toBe('You invited:\n(erased)');
  });

  test("loses the closed account's number, and keeps one that ends in the same digits", async () => {
    const mobileNum = uniqueMobile();
    const p = await newPlayer({ mobileNum, verificationCode: await site.smsCode(mobileNum, 'register') });
    const similar = mobileNum.replace('08', '09');
    await replyTo(await newPlayer(), `Yours is ${similar}, not ${mobileNum} or ${international(mobileNum)}.`);
    await close(p);
    expect(await latestMessage()).toBe(`Yours is ${similar}, not (erased) or (erased).`);
  });

  test('keeps a word that someone takes as a username afterwards', async () => {
    await replyTo(await newPlayer(), 'Your refund is 250000 coins.');
    advanceTime(MINUTE);
    for (const username of ['refund', '250000']) expect(await close(await newPlayer({ username }))).toBe('ok');
    expect(await latestMessage()).toBe('Your refund is 250000 coins.');
  });
});

test('a break is erased with the number that it held', async () => {
  const mobileNum = uniqueMobile();
  const p = await newPlayer({ mobileNum, verificationCode: await site.smsCode(mobileNum, 'register') });
  await p.call('setReminder', { minutes: 30 });
  await p.call('takeBreak', { days: 1 });
  await close(p);
  await site.jobs.runAll();
  const settings = () => site.db.select().from(saferPlaySettings).where(eq(saferPlaySettings.memberId, p.userId));
  expect(await settings()).toMatchObject([{ reminderMinutes: 0, breakUntil: expect.any(Date) }]);
  advanceTime(24 * HOUR);
  await site.jobs.runAll();
  expect([await settings(), await findInDatabase(site.db, [mobileNum.slice(1)])]).toEqual([[], []]);
});

test('a round that settles after the closing leaves no coins behind', async () => {
  const [p, won, cancelled] = [await newPlayer(), randomUUID(), randomUUID()];
  for (const transactionId of [won, cancelled]) await p.bet({ transactionId });
  await close(p);
  expect([await outcomeOf(p.win(won)), await outcomeOf(p.rollback(cancelled))]).toEqual(['ok', 'ok']);
  expect(await balanceOf(site.db, p.userId)).toBe(0);
});

const WRITES = {
  'an upload': (p) => sendApplication(site, p, 'demo-photo', { remarks: 'Mine', pictures: [picture] }),
  'a top-up': (p) => p.topUp(10_000),
  'a chat message': (p) => p.call('sendChatMessage', { text: 'Hello', idempotencyKey: randomUUID() }),
  'a head icon': (p) => p.call('setHeadIcon', { headIcon: 'cat' }),
  'a nickname': (p) => p.call('changeDetail', { field: 'nickname', value: 'Late' }),
  'a payment password': (p) => p.call('setPaymentPassword', { ...owner, paymentPassword: PIN }),
  'a code for a new address': (p) => p.call('sendEmailCode', { ...owner, email: 'late@example.com' }),
  'a limit': (p) => p.call('setLimit', { kind: 'deposit', period: 'day', amount: 10_000 }),
  'a launch': (p) => p.call('launchGame', { gameId: 'rising-lantern' }),
};

async function expectNothingLanded(p) {
  expect(await tablesNaming(p)).toEqual([]);
  expect(await balanceOf(site.db, p.userId)).toBe(0);
  expect(await rowOf(p)).toMatchObject({ headIcon: '', nickname: '', paymentPasswordHash: null });
}

describe('a write that is in progress', () => {
  /** Closes the account once the next request has found its session, when it notes the activity there. */
  function closeAfterLoginCheck(p) {
    advanceTime(MINUTE);
    const spy = vi.spyOn(site.db, 'update').mockImplementationOnce((table) => ({
      set: (values) => ({
        async where(condition) {
          expect([table, await close(p)]).toEqual([sessions, 'ok']);
          return site.db.update(table).set(values).where(condition);
        },
      }),
    }));
    onTestFinished(() => spy.mockRestore());
  }

  test.each(Object.entries(WRITES))('is refused when the account closes first: %s', async (_, write) => {
    const p = await newPlayer();
    closeAfterLoginCheck(p);
    expect(await outcomeOf(write(p))).toBe('session.expired');
    await expectNothingLanded(p);
  });

  test('is erased or refused, however it interleaves with the closing', async () => {
    const p = await newPlayer();
    let isOpen = true;
    const closing = close(p).finally(() => (isOpen = false));
    const keepWriting = async (write) => {
      do expect(await outcomeOf(write(p))).not.toBe('server.error');
      while (isOpen);
    };
    await Promise.all(Object.values(WRITES).map(keepWriting));
    expect(await closing).toBe('ok');
    await expectNothingLanded(p);
  });

  test('from staff is neither stored nor logged, and a broadcast still reaches the other members', async () => {
    const [p, other, message] = [await newPlayer(), await newPlayer(), uniqueName()];
    let isOpen = true;
    const closing = close(p).finally(() => (isOpen = false));
    const keepDoing = async (work) => {
      do await work();
      while (isOpen);
    };
    const refused = (error) => expect(error.message).toMatch(/There is no member|closed/);
    await Promise.all([
      keepDoing(() => staff('support reply', { member: p.username, message }).catch(refused)),
      keepDoing(() => staff('inbox broadcast', { title: 'News', message: 'For all' })),
    ]);
    await site.jobs.runAll();
    expect(await closing).toBe('ok');
    expect(await findInDatabase(site.db, [p.username, message])).toEqual([]);
    expect((await tablesNaming(p)).filter((name) => name !== 'staff_log')).toEqual([]);
    expect((await other.read('inboxList')).messages[0].title).toBe('News');
  });
});

test('what release 0.1.0 left of a closed account is erased, and the entries about open ones stay', async () => {
  const [gone, staying, reusedName, late] = [await newPlayer(), await newPlayer(), uniqueName(), uniqueName()];
  const [email, reply, at] = [`${uniqueName()}@example.com`, uniqueName(), new Date(now())];
  const entry = (command, given) => ({ at, actor: 'old', command, arguments: given });
  await site.db
    .insert(staffLog)
    .values([
      entry('support reply', { member: gone.username, message: reply }),
      entry('members find', { text: email }),
      entry('applications reject', { id: '999999', reason: reply }),
      entry('inbox send', { member: reusedName, message: reply }),
      entry('support reply', { member: staying.username, message: 'Kept' }),
    ]);
  // That release closed an account like this, and then still accepted a message and a top-up for it.
  const closed = { username: 'closed-earlier', passwordHash: null, closedAt: at, disabledAt: at };
  await site.db.update(members).set(closed).where(eq(members.id, gone.userId));
  await site.db.insert(chatMessages).values({ memberId: gone.userId, fromStaff: false, text: late, createdAt: at });
  await site.db.transaction((tx) =>
    post(tx, { key: uniqueName(), kind: 'deposit', memberId: gone.userId, against: 'cashier', amount: 100, at }),
  );
  advanceTime(MINUTE);
  await site.newMember({ username: reusedName });

  await site.jobs.runAll();
  expect(await findInDatabase(site.db, [gone.username, email, reply, late, reusedName])).toEqual([
    `members: ${reusedName}`,
  ]);
  expect([await rowOf(gone), await balanceOf(site.db, gone.userId)]).toMatchObject([closed, 0]);
  expect(await latestLog(1)).toMatchObject([{ arguments: { member: staying.username, message: 'Kept' } }]);
  await close(staying);
  expect(await findInDatabase(site.db, [staying.username])).toEqual([]);
});
