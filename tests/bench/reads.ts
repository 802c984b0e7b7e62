import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { startServer } from '../../scripts/lib/server.js';
import { median, repeat, round } from './measure.ts';

const headers = { 'Accept-Encoding': 'br' };

async function perSecond(url) {
  const { errors, non2xx, requests, duration } = await autocannon({
    url,
    headers,
    connections: 64,
    duration: 1,
    sampleInt: 200,
  });
  if (errors + non2xx > 0) throw new Error(`${url} failed ${errors + non2xx} times`);
  return requests.total / duration;
}

async function besideBareHono(what, url) {
  const body = await buffer(await new Promise((resolve) => get(url, { headers }, resolve)));
  const bare = await startServer({}, ['--import', 'tsx', 'tests/bench/bare-server.ts', body.toString('base64')]);
  const [, ...runs] = await repeat(async () => [await perSecond(url), await perSecond(bare.url)], 6).finally(() =>
    bare.stop(),
  );
  const [ours, baseline] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  return { what, 'per second': round(ours), baseline: round(baseline), ratio: round(ours / baseline, 2) };
}

/** The status and a list of games, each beside a bare Hono route that sends the same bytes. */
export const measureReads = async (url) => [
  await besideBareHono('status', `${url}/wps/system/status`),
  await besideBareHono('game list', `${url}/wps/game/list?gameType=RNG&language=th`),
];
