import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { lantern } from '#tests/support/gateway/command.ts';
import { emptyPostgresDatabase, temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { freePort } from '../../../scripts/lib/server.js';

const RULES = 'monitoring/alerts.yml';
const UNTIL_SCRAPED = { timeout: 40_000, interval: 200 };
const { rules } = parse(readFileSync(RULES, 'utf8')).groups[0];

/** Rejects with promtool's output when it finds a fault. */
function promtool(words, input = '') {
  const running = promisify(execFile)('promtool', words);
  running.child.stdin.end(input);
  return running;
}

/** Prometheus with the shipped configuration, but for its target and its pace. Gives a reader of its API. */
async function startPrometheus(target) {
  const [folder, address] = [temporaryFolder(), `127.0.0.1:${await freePort()}`];
  const config = readFileSync('monitoring/prometheus.yml', 'utf8');
  writeFileSync(join(folder, 'prometheus.yml'), config.replaceAll('15s', '1s').replace('127.0.0.1:9464', target));
  copyFileSync(RULES, join(folder, 'alerts.yml'));
  const flags = ['--config.file=prometheus.yml', '--storage.tsdb.path=data', `--web.listen-address=${address}`];
  const child = spawn('prometheus', flags, { cwd: folder, stdio: 'ignore' });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return async (path) => (await (await fetch(`http://${address}/api/v1/${path}`)).json()).data;
}

test('promtool accepts the rules, and each has a test and an entry in the runbook', async () => {
  const cases = 'tests/full/deploying/alerts.test.yml';
  expect((await promtool(['check', 'rules', RULES])).stdout).toContain(`SUCCESS: ${rules.length} rules`);
  expect((await promtool(['test', 'rules', cases])).stdout).toContain('SUCCESS');
  for (const { alert, annotations } of rules) {
    expect(readFileSync(cases, 'utf8')).toContain(`alertname="${alert}"`);
    expect(readFileSync('docs/monitoring.md', 'utf8')).toContain(`\n### ${alert}\n`);
    expect(annotations.runbook).toBe(`docs/monitoring.md#${alert.toLowerCase()}`);
  }
});

test('Prometheus finds every metric of the rules in a gateway, and alerts on its broken ledger and its end', async () => {
  const [database, port] = await Promise.all([emptyPostgresDatabase(), freePort()]);
  onTestFinished(database.drop);
  const ask = await startPrometheus(`127.0.0.1:${port}`);
  const settings = { DATABASE_URL: database.url, DATA_DIR: temporaryFolder() };
  const gateway = await lantern({ ...settings, METRICS_PORT: String(port) });
  expect(gateway.output()).toContain(`Metrics are at http://127.0.0.1:${port}/metrics`);
  await gatewayClient(gateway.url).newMember();

  const needed = [...new Set(rules.flatMap(({ expr }) => expr.match(/lantern_\w+/g) ?? []))];
  await expect.poll(() => ask('label/__name__/values'), UNTIL_SCRAPED).toEqual(expect.arrayContaining(needed));
  await promtool(['check', 'metrics'], await (await fetch(`http://127.0.0.1:${port}/metrics`)).text());
  const stateOf = async (name) => (await ask('rules')).groups[0].rules.find((rule) => rule.name === name).state;
  expect(await stateOf('LanternLedgerBroken')).toBe('inactive');

  const client = new pg.Client(database.url);
  await client.connect();
  await client.query('update wallets set balance = balance + 1');
  await client.end();
  expect(await (await lantern(settings, 'ledger', 'check')).exited).toBe(1);
  await expect.poll(() => stateOf('LanternLedgerBroken'), UNTIL_SCRAPED).toBe('firing');
  expect((await ask('rules')).groups[0].rules.filter(({ health }) => health !== 'ok')).toEqual([]);
  expect(await stateOf('LanternDown')).toBe('inactive');

  expect(await gateway.stop()).toBe(0);
  await expect.poll(() => stateOf('LanternDown'), UNTIL_SCRAPED).toBe('pending');
});
