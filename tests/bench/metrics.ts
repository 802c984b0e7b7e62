import autocannon from 'autocannon';
import { seededDataDir } from '#tests/support/gateway/databases.ts';
import { freePort, startServer } from '../../scripts/lib/server.js';
import { median, repeat, round } from './measure.ts';

async function perSecond({ url }) {
  const options = { url: `${url}/wps/system/status`, connections: 64, duration: 1, sampleInt: 200 };
  const { errors, non2xx, requests, duration } = await autocannon(options);
  if (errors + non2xx > 0) throw new Error(`${url} failed ${errors + non2xx} times`);
  return requests.total / duration;
}

/** The status is the cheapest call, so measuring it costs the largest share. */
export default async function measure() {
  const port = await freePort();
  const start = (settings) =>
    startServer({ DATA_DIR: seededDataDir(), LANTERN_DEMO: '0', LANTERN_LOG_REQUESTS: '0', ...settings });
  const servers = await Promise.all([start({}), start({ METRICS_PORT: String(port) })]);
  try {
    const pair = async () => [await perSecond(servers[0]), await perSecond(servers[1])];
    await repeat(pair, 2);
    const runs = await repeat(pair);
    const [off, on] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    const scrapes = await repeat(async () => {
      const startedAt = performance.now();
      await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
      return performance.now() - startedAt;
    });
    const [ratio, scrapeMs] = [round(on / off, 2), round(median(scrapes))];
    return [{ 'off, per second': round(off), 'on, per second': round(on), ratio, 'scrape, ms': scrapeMs }];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
