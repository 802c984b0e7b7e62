import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '#server/platform/db/database.ts';
import { lantern, outputOf } from '#tests/support/gateway/command.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { openStream } from '#tests/support/gateway/streams.ts';
import { studioClient } from '#tests/support/gateway/studio-client.ts';
import { startNginx } from '#tests/support/servers/nginx.ts';
import { ownPostgres, POLL_OPTIONS } from '#tests/support/servers/own-postgres.ts';
import { startPgBouncer } from '#tests/support/servers/pgbouncer.ts';
import { startDatabaseProxy } from '#tests/support/servers/tcp-proxy.ts';
import { freePort } from '../../../scripts/lib/server.js';

const IS_LISTENER = `query like 'listen %'`;

/** A gateway in this process, with connections of its own. */
async function replicaOn(databaseUrl, { directUrl, shell } = {}) {
  const settings = { poolSize: 4, timeoutSeconds: 30, directUrl };
  const database = await openDatabase({ databaseUrl, dataDir: '', database: settings }, () => {});
  const site = await startSite({ database, shell });
  onTestFinished(() => site.close().then(database.close));
  return site;
}

test('replicas hear of changes by listening, directly or beside PgBouncer, and by polling when they cannot', async () => {
  const postgres = await ownPostgres();
  const [bouncer, network] = [await startPgBouncer(postgres.url), await startDatabaseProxy(postgres.url)];
  onTestFinished(() => bouncer.stop());
  onTestFinished(network.close);
  const direct = await replicaOn(postgres.url);
  const polling = await replicaOn(bouncer.url, { shell: direct.shell });
  const beside = await replicaOn(bouncer.url, { shell: direct.shell, directUrl: network.url });
  const member = await direct.newMember();
  const streams = await Promise.all([direct, polling, beside].map((site) => openStream(site, member)));
  const allTold = (topic) => Promise.all(streams.map((stream) => stream.told(topic)));
  const client = await postgres.connect();
  await expect.poll(() => postgres.backends(IS_LISTENER), POLL_OPTIONS).toBe(2);

  // A transaction that commits after a later one is not skipped.
  const commit = await postgres.hold('update help_entries set position = position');
  await client.query(`insert into site_switches values ('maintenance', false)`);
  for (const topics of await allTold('status')) expect(topics).not.toContain('help');
  await commit();
  await allTold('help');

  await studioClient(direct, (await member.launch()).gameToken).play();
  await allTold('balance');

  // The listener's connection is lost: first with an error, and then without a word.
  await client.query(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and ${IS_LISTENER}`);
  await client.query('update banners set position = position');
  await allTold('banners');
  await expect.poll(() => postgres.backends(IS_LISTENER), POLL_OPTIONS).toBe(2);
  network.isSilent = true;
  await client.query('update promotions set position = position');
  await allTold('promotions');

  expect([...direct.errors, ...polling.errors]).toEqual([]);
  expect(beside.errors[0].message).toMatch(/^DATABASE_DIRECT_URL: cannot listen, so this replica polls/);
}, 180_000);

test("through the manual's nginx, a stream hears of a command, ends when its replica stops, and catches up on another", async () => {
  const environment = { DATABASE_URL: (await ownPostgres()).url };
  const replicas = await Promise.all([lantern(environment), lantern(environment)]);
  const port = await freePort();
  const nginx = await startNginx('Replicas', {
    'listen 80': `listen 127.0.0.1:${port}`,
    '10.0.0.11:4173': new URL(replicas[0].url).host,
    '10.0.0.12:4173': `${new URL(replicas[1].url).host} backup`,
  });
  onTestFinished(() => nginx.stop());
  const site = { url: `http://127.0.0.1:${port}` };

  const stream = await openStream(site);
  const openedAt = Date.now();
  expect(await outputOf(environment, 'maintenance', 'on')).toMatchObject({ code: 0 });
  await stream.told('status');

  expect(await replicas[0].stop()).toBe(0);
  await stream.closed();
  // A stream that the shutdown had waited for, and then cut, would be logged as 499.
  expect(replicas[0].output()).toMatch(/"path":"\/wps\/live","status":200/);
  const next = await openStream(site, { sinceMs: Date.now() - openedAt });
  expect(next.events[0].topics).toEqual(['status']);
}, 180_000);
