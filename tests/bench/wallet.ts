// Bets, rounds and reads on PostgreSQL, beside pgbench and release 0.1.0.
import pg from 'pg';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { buildFirstRelease } from './first-release.ts';
import { loadTime, round } from './measure.ts';
import { cpuMs, parentOf } from './wallet/cpu-time.ts';
import { fillPgbench, runPgbench } from './wallet/pgbench.ts';
import { measureRelease } from './wallet/release.ts';

function withBaselines(rows) {
  const rateOf = (what, release?) => rows.find((row) => row.what === what && row.release === release)['per second'];
  const baselines = {
    'signed bets': rateOf('pgbench'),
    'rounds, jackpot on': rateOf('rounds, jackpot on', '0.1.0'),
    'rounds, jackpot off': rateOf('rounds, jackpot on', 'this'),
  };
  return rows.map((row) => {
    const baseline = baselines[row.what];
    return baseline ? { ...row, baseline, ratio: round(row['per second'] / baseline, 2) } : row;
  });
}

export default async function measure() {
  const releases = {
    this: { playersEach: 80 },
    '0.1.0': { folder: await buildFirstRelease(), isFirst: true, playersEach: 30 },
  };
  const postgres = await startPostgres({ syncs: true });
  const admin = new pg.Client(postgres.url);
  try {
    await admin.connect();
    const server = parentOf(admin.processID);

    async function newDatabase(name) {
      await admin.query(`create database ${admin.escapeIdentifier(name)}`);
      return new URL(name, postgres.url).href;
    }

    async function timed(what, gateway, load) {
      await admin.query('checkpoint');
      const [ofGateway, ofServer] = [cpuMs(gateway), cpuMs(server)];
      const { count, seconds, p99 } = await load();
      return {
        what,
        'per second': round(count / seconds),
        'PostgreSQL CPU, ms': round((cpuMs(server) - ofServer) / count, 2),
        ...(gateway && { 'Node CPU, ms': round((cpuMs(gateway) - ofGateway) / count, 2), 'p99, ms': round(p99) }),
      };
    }

    const bank = await newDatabase('pgbench');
    await fillPgbench(bank);
    const rows = [await timed('pgbench', undefined, () => runPgbench(bank, loadTime.seconds))];
    await admin.query('drop database pgbench');
    for (const [release, build] of Object.entries(releases)) {
      const found = await measureRelease(build, await newDatabase(release), loadTime.seconds, timed);
      rows.push(...found.map((row) => Object.assign({ release }, row)));
      await admin.query(`drop database ${admin.escapeIdentifier(release)} with (force)`);
    }
    return withBaselines(rows);
  } finally {
    await admin.end();
    await postgres.stop();
  }
}
