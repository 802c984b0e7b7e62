import { randomUUID } from 'node:crypto';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { newStaff } from '#tests/support/gateway/office.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { startLocalServer } from '#tests/support/servers/local-server.ts';
import { startPushService } from '#tests/support/servers/push-service.ts';
import { median, round } from './measure.ts';

const MEMBERS = Number(process.env.PUSH_MEMBERS ?? 100_000);
/** Sending is watched for this long, and the time for the rest is worked out from its pace. */
const SENDING_MS = Number(process.env.PUSH_SECONDS ?? 10) * 1000;

const fill = (url, { p256dh, auth }) => [
  `insert into members (username, type, register_method, created_at)
    select 'bench' || n, 0, 'H5', now() from generate_series(1, ${MEMBERS}) n`,
  `insert into sessions (id, token_hash, member_id, remembered, created_at, last_seen_at)
    select id, id, id, true, now(), now() from members where username like 'bench%'`,
  `insert into push_preferences (member_id, promotions) select id, true from members where username like 'bench%'`,
  `insert into push_subscriptions (endpoint, p256dh, auth, origin, language, saved_at, member_id, session_id)
    select '${url}/' || id, '${p256dh}', '${auth}', 'https://example.com', 'th', now(), id, id
    from members where username like 'bench%'`,
];

/** Runs `work`, while a member reads their balance again and again. */
async function observed(site, member, step, work) {
  const [stalls, reads, startedAt] = [monitorEventLoopDelay(), [], performance.now()];
  const state = { isDone: false };
  stalls.enable();
  const working = work().finally(() => (state.isDone = true));
  while (!state.isDone) {
    const askedAt = performance.now();
    await member.balance();
    reads.push(performance.now() - askedAt);
    await delay(100);
  }
  stalls.disable();
  return {
    step,
    seconds: round((performance.now() - startedAt) / 1000, 1),
    'a read, median ms': round(median(reads)),
    'longest stall, ms': round(stalls.max / 1e6),
    ...(await working),
  };
}

/** A message to every member on the embedded database, each of whom has a device and has chosen promotions. */
export default async function measure() {
  let accepted = 0;
  // It checks nothing, since it shares the gateway's thread.
  const sink = await startLocalServer((request, response) => {
    accepted++;
    request.resume().on('end', () => response.writeHead(201).end());
  });
  const service = await startPushService();
  const hosts = [new URL(sink.url).host, ...service.settings.hosts];
  const site = await startSite({ settings: { push: { hosts, quietHours: { from: 0, until: 0 } } } });
  try {
    const [member, staff] = [await site.newMember(), await newStaff(site)];
    const device = service.newDevice((await staff.ask('staffPushSettings')).publicKey);
    await site.call('savePushSubscription', { subscription: device.subscription, language: 'en' }, member);
    for (const statement of fill(sink.url, device.subscription.keys)) await site.db.execute(sql.raw(statement));
    const job = (name) => site.jobs.jobs.find((other) => other.name === name);

    async function deliver(push) {
      const message = { title: { en: 'News' }, body: { en: 'Hello' }, segment: {}, push, idempotencyKey: randomUUID() };
      await site.jobs.run(job('staff.deliver-message'), await staff.ask('staffMessageSegment', message));
    }
    async function send() {
      const [stop, startedAt] = [new AbortController(), performance.now()];
      const sending = site.jobs.run(job('push.send-notifications'), undefined, stop.signal);
      await delay(SENDING_MS / 2);
      const repliedAt = performance.now();
      await asStaff(site, 'support reply', { member: member.username, message: 'Hello' });
      const isOver = await Promise.race([sending.then(() => true), delay(0, false)]);
      if (isOver) await site.jobs.run(job('push.send-notifications'));
      while (device.received.length === 0) await delay(10);
      const replyMs = performance.now() - repliedAt;
      await Promise.race([sending, delay(SENDING_MS / 2)]);
      const perSecond = accepted / ((performance.now() - startedAt) / 1000);
      stop.abort();
      await sending.catch(() => undefined);
      return {
        'sent a second': round(perSecond),
        'minutes for all': round(MEMBERS / perSecond / 60, 1),
        'a reply overtakes in, ms': round(replyMs),
      };
    }
    return [
      await observed(site, member, 'idle', () => delay(1000)),
      await observed(site, member, `${MEMBERS} inboxes, without push`, () => deliver(false)),
      await observed(site, member, `${MEMBERS} inboxes, with push`, () => deliver(true)),
      await observed(site, member, 'sending', send),
    ];
  } finally {
    await Promise.all([site.close(), sink.close(), service.close()]);
  }
}
