import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import pg from 'pg';
import { STREAM_PATH } from '#contract/live/stream.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { startDatabaseProxy } from '#tests/support/servers/tcp-proxy.ts';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { startServer } from '../../scripts/lib/server.js';
import { round } from './measure.ts';

const STREAMS = Number(process.env.STREAMS ?? 5000);
const BANNERS = '/wps/banner/list?groupName=m_home&language=en';
const UNREAD = '/wps/inbox/unreadCount';
const CHAT_POLL_MS = 5000;

// The process's memory grows and shrinks in large steps, so the gateway also reports what it holds after a collection.
const REPORT_MEMORY = `process.on('SIGUSR2', () => {
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log('held', heapUsed + external);
});`;

/** A bare server that holds as many responses open. */
const BARE_SERVER = `const open = [];
require('node:http').createServer((request, response) => open.push(response.write('data: {"topics":[]}\\n\\n'), response))
  .listen(0, '127.0.0.1', function () { console.log('ready at http://127.0.0.1:' + this.address().port); });`;

async function memoryOf(server) {
  const reports = () => [...server.output().matchAll(/held (\d+)/g)];
  const earlier = reports().length;
  process.kill(server.pid, 'SIGUSR2');
  while (reports().length === earlier) await delay(50);
  const resident = 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)]));
  return { held: Number(reports().at(-1)[1]), resident };
}

async function openStreams(server, tokens) {
  const before = await memoryOf(server);
  const opening = pLimit(50);
  async function open(token) {
    const headers = { Authorization: `Bearer ${token}` };
    const [response] = await once(get(server.url + STREAM_PATH, { agent: false, headers }), 'response');
    if (response.statusCode !== 200) throw new Error(`A stream was answered with ${response.statusCode}`);
    await once(response.setEncoding('utf8'), 'data');
    return { response: response.on('error', () => {}), headers };
  }
  const streams = await Promise.all(tokens.map((token) => opening(open, token)));
  const after = await memoryOf(server);
  const each = (kind) => round((after[kind] - before[kind]) / tokens.length / 1000, 1);
  return { streams, memory: { 'heap, kB each': each('held'), 'resident, kB each': each('resident') } };
}

const newsOf = ({ response }, topic) =>
  new Promise((resolve) => {
    response.on('data', function check(text) {
      const line = text.split('\n').find((event) => event.includes(`"${topic}"`));
      if (!line) return;
      response.off('data', check);
      resolve(JSON.parse(line.slice('data:'.length)));
    });
  });

/** Members with sessions, made in the database, since hashing as many passwords would take minutes. */
async function makeMembers(client, url) {
  const { username } = await gatewayClient(url).newMember();
  await client.query(
    `with made as (
      insert into members (username, type, register_method, created_at)
      select 'reader' || n, type, register_method, now() from members, generate_series(1, ${STREAMS}) n
      where username = $1 returning id, username
    ) insert into sessions (token_hash, member_id, remembered, created_at, last_seen_at)
      select encode(sha256(username::bytea), 'hex'), id, false, now(), now() from made`,
    [username],
  );
  await client.query('analyze');
  return Array.from({ length: STREAMS }, (_, index) => `reader${index + 1}`);
}

export default async function measure() {
  const probe = join(temporaryFolder(), 'report-memory.cjs');
  writeFileSync(probe, REPORT_MEMORY);
  const node = ['--expose-gc', '--require', probe];
  const postgres = await startPostgres();
  const database = await startDatabaseProxy(postgres.url);
  const client = new pg.Client(postgres.url);
  const variables = { DATABASE_URL: database.url, LANTERN_DEMO: '0', LANTERN_LOG_REQUESTS: '0' };
  const gateway = await startServer(variables, [...node, 'dist/server/lantern.js', 'start']);
  const bare = await startServer({}, [...node, '-e', BARE_SERVER]);
  // As from a reverse proxy.
  const agent = new Agent({ keepAlive: true, maxSockets: 256 });
  try {
    if (!gateway.url) throw new Error(gateway.output());
    await client.connect();
    const tokens = await makeMembers(client, gateway.url);
    const { memory: bareMemory } = await openStreams(bare, tokens);
    await bare.stop();
    const { streams, memory } = await openStreams(gateway, tokens);

    async function ask(path, { headers }) {
      const [response] = await once(get(gateway.url + path, { agent, headers }), 'response');
      if (response.statusCode !== 200) throw new Error(`${path} was answered with ${response.statusCode}`);
      await once(response.resume(), 'end');
    }

    async function run(what, work) {
      const [startedAt, before] = [performance.now(), database.statements];
      const toldAt = (await work())?.toldAt;
      const [ms, statements] = [performance.now() - startedAt, database.statements - before];
      return {
        what,
        ...(toldAt && { 'all told, ms': round(toldAt - startedAt) }),
        'done, ms': round(ms),
        statements,
        'statements/s': round((statements / ms) * 1000),
      };
    }

    /** Each reader asks again as the app does, after a random part of the spread. */
    const change = (statement, topic, path, longestSpreadMs) => async () => {
      let toldAt = 0;
      const readers = streams.map(async (stream) => {
        const { spreadMs } = await newsOf(stream, topic);
        toldAt = performance.now();
        await delay(Math.random() * Math.min(spreadMs, longestSpreadMs));
        await ask(path, stream);
      });
      await Promise.all([client.query(statement), ...readers]);
      return { toldAt };
    };
    const newBanner = (
      id,
    ) => `insert into banners (id, group_name, image_url, kicker, title, action, linkage, audience, position)
      values ('${id}', 'm_home', '/media/a.webp', '{}', '{}', '{}', '', 'all', 0)`;
    const toEveryInbox = `insert into inbox_messages (member_id, title, body, created_at)
      select id, '{"en":"Hello"}', '{"en":"There"}', now() from members`;
    const pollOnce = async (stream) => delay(Math.random() * CHAT_POLL_MS).then(() => ask(UNREAD, stream));

    await change(newBanner('warm-up'), 'banners', BANNERS, 1000)();
    const rows = [
      { what: `baseline: ${STREAMS} open responses of a bare Node server`, ...bareMemory },
      { what: `${STREAMS} members' streams`, ...memory },
      await run('baseline: all poll once in 5 s', () => Promise.all(streams.map(pollOnce))),
      await run('nothing changes for 5 s', () => delay(CHAT_POLL_MS)),
      await run('a new banner, which all fetch', change(newBanner('new'), 'banners', BANNERS, 1000)),
      await run('a message to all, who fetch their count', change(toEveryInbox, 'inbox', UNREAD, Infinity)),
    ];
    return [...rows, await run('shutdown', () => gateway.stop())];
  } finally {
    agent.destroy();
    await Promise.all([gateway.stop(), bare.stop(), client.end()]);
    database.close();
    await postgres.stop();
  }
}
