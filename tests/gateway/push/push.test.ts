import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { jobs } from '#server/cli/modules.ts';
import { parseConfig } from '#server/platform/config/load-config.ts';
import { isKnownEndpoint } from '#server/push/check-subscription.ts';
import { MAX_ATTEMPTS } from '#server/push/send-push.ts';
import { MAX_DEVICES, SUBSCRIPTION_DAYS } from '#server/push/subscriptions.ts';
import { HOUR, MINUTE, outcomeOf } from '#tests/support/gateway/account-sites.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { addRaffle } from '#tests/support/gateway/raffles.ts';
import { PASSWORD } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { blankImage, pictureFile, sendApplication } from '#tests/support/gateway/uploads.ts';
import {
  advanceTime,
  advanceToNextNoon,
  callAsVendor,
  newPlayer,
  now,
  replica,
  shareVendorSite,
  site,
  staff,
} from '#tests/support/gateway/vendor.ts';
import { startPushService } from '#tests/support/servers/push-service.ts';

const DAY = 24 * HOUR;
const service = await startPushService();
afterAll(() => service.close());
shareVendorSite({ push: service.settings, sessions: { idleMinutes: 3 * 24 * 60, totalMinutes: 525_600 } });

const run = (name, at = site) => at.jobs.run(jobs.find((job) => job.name === name));
const send = (at = site) => run('push.send-notifications', at);
const taken = (device) => device.received.splice(0);
const bodies = (device) => taken(device).map(({ notification }) => notification.body);
const logIn = async (member) => ({ ...member, token: (await site.call('login', member)).value.token });
const choose = (member, topic, isOn) => site.call('choosePushTopic', { topic, isOn, language: 'en' }, member);
const reply = ({ username }) => staff('support reply', { member: username, message: 'Your 500 coins are back.' });

async function subscribe(member, fields = {}, device = null) {
  device ??= service.newDevice((await site.call('pushSettings', {}, member)).value.publicKey);
  const input = { subscription: device.subscription, language: 'en', ...fields };
  expect(await outcomeOf(site.call('savePushSubscription', input, member))).toBe('ok');
  return device;
}

async function newSubscriber(fields = {}) {
  const member = await site.newMember();
  return { ...member, device: await subscribe(member, fields) };
}

async function hearsOfReply(member, device = member.device) {
  await reply(member);
  await send();
  return taken(device).length > 0;
}

describe('a notification', () => {
  test('is a signed and encrypted declarative message, in the language of its device, with no private text', async () => {
    const member = await newSubscriber({ origin: 'https://mirror.example.com' });
    const thai = await subscribe(await logIn(member), { language: 'th' });
    await reply(member);
    await reply(member);
    await site.jobs.runSent();

    const read = async (name) => (await site.call(name, {}, member)).value;
    const badge = 2 + (await read('inboxUnread')) + (await read('announcementUnread')).unreadCount;
    expect(taken(member.device)).toEqual([
      {
        web_push: 8030,
        notification: {
          title: 'Lantern',
          body: 'Support has answered you.',
          lang: expect.stringMatching(/^en/),
          navigate: 'https://mirror.example.com/m/chat',
          icon: 'https://mirror.example.com/brand/app-icon.png',
          tag: 'reply',
          app_badge: badge,
        },
        app_badge: badge,
        ttl: expect.any(Number),
      },
    ]);
    expect(taken(thai)).toMatchObject([
      { notification: { body: 'ทีมช่วยเหลือตอบคุณแล้ว', lang: 'th-TH', navigate: `${site.url}/m/chat` } },
    ]);

    // The language at the time of sending counts, and every replica signs with the same key.
    await reply(member);
    await subscribe(member, { language: 'th' }, member.device);
    await send(await replica({ push: service.settings }));
    expect(bodies(member.device)).toEqual(['ทีมช่วยเหลือตอบคุณแล้ว']);
  });

  test('is not sent for a topic that is off, or for a reply that has been read', async () => {
    const member = await newSubscriber();
    const { messages } = await reply(member);
    await site.call('markChatRead', { upTo: messages[0].id }, member);
    await send();
    await reply(member);
    await choose(member, 'replies', false);
    expect([await hearsOfReply(member), member.device.requests]).toEqual([false, 0]);
  });

  test("tells of an application's result, and of a raffle's end to those who entered", async () => {
    const [member, bystander, resting] = [await newSubscriber(), await newSubscriber(), await newSubscriber()];
    const { promotions } = (await site.call('promotionList')).value;
    const pictures = [pictureFile(await blankImage().jpeg().toBuffer())];
    const promotion = promotions.find(({ imageRequired }) => imageRequired === 'Y');
    await sendApplication(site, member, promotion.id, { remarks: 'Mine', pictures });
    const { applications } = await staff('applications list');
    await staff('applications approve', { id: String(applications.find((row) => row.member === member.username).id) });

    const drawAt = new Date(now() + HOUR).toISOString();
    const [drawn, cancelled] = [await addRaffle(site, { drawAt }), await addRaffle(site, { drawAt })];
    for (const promotionId of [drawn, cancelled])
      for (const entrant of [member, resting]) await site.call('joinPromotion', { promotionId }, entrant);
    await site.call('takeBreak', { days: 1 }, resting);
    await staff('raffles cancel', { id: cancelled, reason: 'A mistake' });
    advanceTime(HOUR);
    await run('rewards.draw-raffles');
    await send();

    const shown = taken(member.device).map(({ notification }) => [notification.body, notification.navigate]);
    expect(Object.fromEntries(shown)).toEqual({
      'Your application has been reviewed.': `${site.url}/m/webEmail`,
      'A raffle that you entered was cancelled': `${site.url}/m/webEmail`,
      'A raffle that you entered has been drawn.': `${site.url}/m/activityDetail?id=${drawn}`,
    });
    expect([bystander.device.requests, resting.device.requests]).toEqual([0, 0]);
  });

  test('tells of a draw once the member has left, and never of an ordinary round', async () => {
    const player = await newPlayer();
    const device = await subscribe(player);
    const [{ nodeId }] = (await site.call('lotteryDraws', { gameType: 'LOTT' })).value.list;
    const { gameId } = (await site.call('gameList', { gameType: 'LOTT' })).value.games.find(
      (game) => game.nodeId === nodeId,
    );
    async function playTicket() {
      const bet = player.betBody({ gameId, token: (await player.launch(gameId)).gameToken });
      expect(await outcomeOf(callAsVendor('vendorBet', bet))).toBe('ok');
      advanceTime(MINUTE);
      await player.win(bet.transactionId, { amount: 0 });
    }
    async function heardLater() {
      advanceTime(3 * MINUTE);
      await send();
      return bodies(device);
    }
    await player.round(100, 300);
    expect(await heardLater()).toEqual([]);
    await playTicket();
    advanceTime(MINUTE);
    await player.call('renewSession');
    expect(await heardLater()).toEqual([]);
    await playTicket();
    await playTicket();
    expect(await heardLater()).toEqual(['A draw that you entered has been made.']);
  });
});

describe('sending', () => {
  test.each([
    ['seconds', () => '600'],
    ['a date', () => new Date(now() + 10 * MINUTE).toUTCString()],
  ])('waits for a Retry-After in %s, also with what comes meanwhile', async (_, header) => {
    const member = await newSubscriber();
    member.device.answers.push({ status: 429, headers: { 'Retry-After': header() } });
    expect(await hearsOfReply(member)).toBe(false);
    advanceTime(8 * MINUTE);
    expect([await hearsOfReply(member), member.device.requests]).toEqual([false, 1]);
    advanceTime(2 * MINUTE);
    await send();
    expect(bodies(member.device)).toHaveLength(1);
  });

  test('tries again after growing delays, gives up in the end, and holds no other device up', async () => {
    const [member, other] = [await newSubscriber(), await newSubscriber()];
    member.device.answers.push('hang up', ...Array.from({ length: MAX_ATTEMPTS - 1 }, () => ({ status: 503 })));
    await reply(member);
    expect(await hearsOfReply(other)).toBe(true);
    for (let attempts = 1; attempts < MAX_ATTEMPTS; attempts++) {
      advanceTime(MINUTE * 2 ** (attempts - 2));
      await send();
      expect(member.device.requests).toBe(attempts);
      advanceTime(MINUTE * 2 ** (attempts - 2));
      await send();
    }
    expect(site.errors.splice(0).map(String)).toEqual([expect.stringContaining('answered 503, at the last of 8')]);
    expect(await hearsOfReply(member)).toBe(true);
  });

  test('keeps a reply that comes while an earlier one, which has been read, is in a slow batch', async () => {
    const [member, slow] = [await newSubscriber(), await newSubscriber()];
    const { messages } = await reply(member);
    await site.call('markChatRead', { upTo: messages[0].id }, member);
    await reply(slow);
    slow.device.answers.push(async () => {
      advanceTime(1000);
      await reply(member);
    });
    await send();
    expect([bodies(slow.device).length, bodies(member.device).length]).toEqual([1, 1]);
  });

  test.each([404, 410])('drops a subscription on %i', async (status) => {
    const member = await newSubscriber();
    member.device.answers.push({ status });
    expect([await hearsOfReply(member), await hearsOfReply(member), member.device.requests]).toEqual([false, false, 1]);
  });

  test('follows no redirect, and leaves a host alone once it is no longer listed', async () => {
    const [member, target] = [await newSubscriber(), service.newDevice('')];
    member.device.answers.push({ status: 307, headers: { Location: target.subscription.endpoint } });
    expect([await hearsOfReply(member), target.requests]).toEqual([false, 0]);
    expect(site.errors.splice(0).map(String)).toEqual([
      `Error: A notification was not sent: ${service.url} answered 307.`,
    ]);

    const strict = await replica({ push: { hosts: [] } });
    await reply(member);
    await send(strict);
    expect([member.device.requests, strict.errors.splice(0).length]).toEqual([1, 1]);
  });
});

describe('a subscription', () => {
  test("is accepted only on a push service's host", () => {
    const isKnown = (endpoint) => isKnownEndpoint(parseConfig({}), endpoint);
    const known = [
      'https://fcm.googleapis.com/fcm/send/a',
      'https://updates.push.services.mozilla.com/wpush/v2/a',
      'https://web.push.apple.com/a',
      'https://wns2-sg2p.notify.windows.com/w/?token=a',
    ];
    const others = [
      'http://fcm.googleapis.com/a',
      'https://fcm.googleapis.com:8443/a',
      'https://fcm.googleapis.com.example.com/a',
      'https://fcm.googleapis.com@example.com/a',
      'https://example.com/.push.apple.com',
      'https://notpush.apple.com/a',
      service.url,
      'not an address',
    ];
    expect([...known, ...others].filter(isKnown)).toEqual(known);
  });

  test('is refused with another host or broken keys, and where notifications are off', async () => {
    const member = await site.newMember();
    const { endpoint, keys } = service.newDevice('').subscription;
    const save = (subscription, at = site) =>
      outcomeOf(at.call('savePushSubscription', { subscription, language: 'en' }, member));
    expect(await save({ endpoint: `${site.url}/push`, keys })).toBe('request.invalid');
    expect(await save({ endpoint, keys: { ...keys, auth: 'short' } })).toBe('request.invalid');
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    expect(await save({ endpoint, keys: { ...keys, p256dh: offCurve } })).toBe('request.invalid');
    const off = await replica({ push: { ...service.settings, enabled: false } });
    expect(await save({ endpoint, keys }, off)).toBe('access.feature_off');
    expect((await off.call('pushSettings', {}, member)).value.publicKey).toBe('');
  });

  test('ends with a logout, from this device or another, and with the account', async () => {
    const member = await newSubscriber();
    const second = await logIn(member);
    const [secondDevice, thirdDevice] = [await subscribe(second), await subscribe(await logIn(member))];
    await reply(member);
    await site.call('logout', {}, member);
    await send();
    expect([member.device, secondDevice, thirdDevice].map((device) => taken(device).length)).toEqual([0, 1, 1]);

    await site.call('logOutDevice', {}, second);
    expect([await hearsOfReply(member, thirdDevice), taken(secondDevice).length]).toEqual([false, 1]);

    await reply(member);
    await asStaff(site, 'members erase', { member: member.username, confirm: member.username });
    await send();
    expect(taken(secondDevice)).toEqual([]);
  });

  test('outlasts a session that runs out, until a late logout, a logout of all devices or two months', async () => {
    const [late, everywhere, absent] = [await newSubscriber(), await newSubscriber(), await newSubscriber()];
    const heard = async () => [await hearsOfReply(late), await hearsOfReply(everywhere), await hearsOfReply(absent)];
    advanceTime(4 * DAY);
    await run('identity.delete-ended-sessions');
    expect(await outcomeOf(site.call('pushSettings', {}, absent))).toBe('session.expired');
    expect(await heard()).toEqual([true, true, true]);

    await site.call('logout', {}, late);
    await site.call('logOutDevice', {}, await logIn(everywhere));
    expect(await heard()).toEqual([false, false, true]);

    advanceTime(SUBSCRIPTION_DAYS * DAY);
    await run('identity.delete-ended-sessions');
    expect(await hearsOfReply(absent)).toBe(false);
  });

  test('passes to the next member on a shared phone, without what was waiting for the first', async () => {
    const [first, second] = [await newSubscriber(), await site.newMember()];
    await reply(first);
    await subscribe(second, {}, first.device);
    expect([await hearsOfReply(first), await hearsOfReply(second, first.device)]).toEqual([false, true]);
  });

  test('is renewed and deleted without a session, by whoever holds its secret', async () => {
    const member = await newSubscriber();
    const [old, next] = [member.device.subscription, service.newDevice(member.device.siteKey)];
    const guessed = { ...old, keys: next.subscription.keys };
    await site.call('renewPushSubscription', { old: guessed, subscription: next.subscription });
    await site.call('deletePushSubscription', { subscription: guessed });
    expect(await hearsOfReply(member)).toBe(true);

    for (const _ of ['once', 'again'])
      await site.call('renewPushSubscription', { old, subscription: next.subscription });
    expect([await hearsOfReply(member, next), member.device.requests]).toEqual([true, 1]);
    await site.call('deletePushSubscription', { subscription: next.subscription });
    expect(await hearsOfReply(member, next)).toBe(false);
  });

  test('replaces the oldest when a member has too many', async () => {
    const member = await newSubscriber();
    const later = [];
    while (later.length < MAX_DEVICES) later.push(await subscribe(await logIn(member)));
    expect([await hearsOfReply(member), later.flatMap(taken).length]).toEqual([false, MAX_DEVICES]);
  });
});

describe('a message from staff', () => {
  const message = (title, fields = {}) => ({
    title: { en: title },
    body: { en: 'Private text' },
    push: true,
    idempotencyKey: randomUUID(),
    ...fields,
  });
  async function broadcast(title, fields = {}) {
    const marketing = await newStaff(site, 'marketing');
    const { id } = await marketing.ask('staffMessageSegment', message(title, { segment: {}, ...fields }));
    await site.jobs.runSent();
    return async () => (await (await newStaff(site)).ask('staffMessage', { id })).push;
  }
  async function newFan() {
    const member = await newSubscriber();
    await choose(member, 'promotions', true);
    return member;
  }

  test('to one member says only that there is one, and is counted', async () => {
    const [member, support] = [await newSubscriber(), await newStaff(site, 'support')];
    await support.ask('staffMessageMember', message('Silent', { member: member.username, push: false }));
    const written = message('About your account', { member: member.username });
    for (const _ of ['once', 'again']) await support.ask('staffMessageMember', written);
    await site.jobs.runSent();
    expect(bodies(member.device)).toEqual(['You have a new message from our staff.']);
    const { messages } = await support.ask('staffMessages');
    expect(messages.map(({ push }) => push)).toEqual([{ sent: 1, waiting: 0 }, null]);
  });

  test('to many needs consent, and keeps to the daily cap, the quiet hours and breaks', async () => {
    advanceToNextNoon();
    const [fan, silent, resting, leaving] = [await newFan(), await newSubscriber(), await newFan(), await newFan()];
    const tablet = await subscribe(await logIn(fan));
    const heard = () => [fan.device, tablet, silent.device, resting.device, leaving.device].map(bodies);

    const first = await broadcast('A lantern festival');
    expect(fan.device.received[0].ttl).toBeLessThanOrEqual(9 * 60 * 60);
    const festival = ['A lantern festival'];
    expect([heard(), await first()]).toEqual([[festival, festival, [], festival, festival], { sent: 4, waiting: 0 }]);
    const second = await broadcast('One too many');
    expect([heard().flat(), await second()]).toEqual([[], { sent: 0, waiting: 0 }]);

    advanceTime(14 * HOUR);
    const third = await broadcast('Get ๕๐๐ coins');
    expect([heard().flat(), await third()]).toEqual([[], { sent: 0, waiting: 4 }]);
    expect(await hearsOfReply(resting)).toBe(true);
    await site.call('takeBreak', { days: 1 }, resting);
    for (const _ of ['once', 'again']) await choose(leaving, 'promotions', false);
    advanceTime(7 * HOUR);
    await send();
    const plain = ['There is a new promotion in your inbox.'];
    expect([heard(), await third()]).toEqual([[plain, plain, [], [], []], { sent: 2, waiting: 0 }]);

    const data = (await site.call('exportAccount', { password: PASSWORD }, leaving)).value;
    expect(data.pushConsents).toMatchObject([true, false].map((isGiven) => ({ isGiven, language: 'en' })));
    expect(data.pushDevices).toHaveLength(1);
    expect(JSON.stringify(data)).not.toContain(leaving.device.subscription.endpoint);
  });

  test('never calls back those who have stayed away', async () => {
    const input = message('We miss you', { segment: { inactiveForDays: 30 } });
    expect(await outcomeOf((await newStaff(site)).call('staffMessageSegment', input))).toBe('request.invalid');
  });
});

test('staff are told once of a chat that starts to wait, until they log out', async () => {
  async function newAgent() {
    const account = await newStaff(site, 'support');
    const device = service.newDevice((await account.ask('staffPushSettings')).publicKey);
    await account.ask('staffSubscribeToChats', { subscription: device.subscription, language: 'en' });
    return { ...account, device };
  }
  async function write(member) {
    const { value } = await site.call('sendChatMessage', { text: 'Private', idempotencyKey: randomUUID() }, member);
    await site.jobs.runSent();
    return value.id;
  }
  const [ann, ben, member] = [await newAgent(), await newAgent(), await site.newMember()];
  const heard = () => [ann, ben].map(({ device }) => taken(device).length);
  await write(member);
  const seenId = await write(member);
  const [{ memberId }] = (await ann.ask('staffChatQueue')).chats;
  const navigate = `${site.url}/office/support/${memberId}`;
  expect(ann.device.received).toMatchObject([
    { notification: { body: 'A chat is waiting for an answer.', navigate }, app_badge: 1 },
  ]);
  expect(heard()).toEqual([1, 1]);

  await ann.ask('staffReplyToChat', { memberId, text: 'Hello', seenId, idempotencyKey: randomUUID() });
  await write(member);
  expect(heard()).toEqual([1, 0]);

  await ann.ask('staffLogout');
  advanceTime(DAY);
  await run('staff.delete-ended-sessions');
  const renewed = service.newDevice(ben.device.siteKey);
  await site.call('renewPushSubscription', { old: ben.device.subscription, subscription: renewed.subscription });
  renewed.answers.push({ status: 503, headers: { 'Retry-After': '300' } });
  await write(await site.newMember());
  advanceTime(4 * MINUTE);
  await run('staff.notify-of-chats');
  expect(renewed.requests).toBe(1);
  advanceTime(MINUTE);
  await run('staff.notify-of-chats');
  expect(heard()).toEqual([0, 0]);
  expect(taken(renewed)).toMatchObject([{ notification: { navigate: `${site.url}/office/support` }, app_badge: 2 }]);
});
