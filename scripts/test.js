import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ensurePrograms } from './lib/apt.js';
import { ensureBuilt } from './lib/build.js';
import { ensureChromium } from './lib/chromium.js';
import { ensureInstalled } from './lib/install.js';
import { startPostgres } from './lib/postgres.js';
import { binOf, root, run } from './lib/run.js';

const totals = { passed: 0, failed: 0 };

/** A runner that fails outside any test counts as one failure, so that the closing line never hides it. */
async function runSuite(name, start, count) {
  const report = join(root, 'reports', `${name}.json`);
  rmSync(report, { force: true });
  const { code } = await start(report);
  const { passed, failed } = existsSync(report)
    ? count(JSON.parse(readFileSync(report, 'utf8')))
    : { passed: 0, failed: 1 };
  totals.passed += passed;
  totals.failed += failed || Number(code !== 0);
}

function vitest(projects, env, ...options) {
  const args = [
    binOf('vitest'),
    'run',
    ...projects.map((name) => `--project=${name}`),
    '--reporter=default',
    '--reporter=json',
    ...options,
  ];
  return runSuite(
    projects.join('-'),
    (report) => run(process.execPath, [...args, `--outputFile.json=${report}`], { env }),
    (results) => ({ passed: results.numPassedTests, failed: results.numFailedTests }),
  );
}

function playwright(projects, env) {
  const chosen = projects.map((name) => `--project=${name}`);
  const args = [binOf('@playwright/test', 'playwright'), 'test', ...chosen, '--reporter=list,json'];
  return runSuite(
    `browser-${projects[0]}`,
    (report) => run(process.execPath, args, { env: { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: report } }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky }),
  );
}

async function selfContainedTests() {
  const env = { TEST_DATABASE_URL: '' };
  await vitest(['unit', 'gateway'], env);
  await playwright(['e2e'], env);
}

async function testsWithOtherPrograms() {
  await ensurePrograms({
    openssl: 'openssl',
    nginx: 'nginx-light',
    age: 'age',
    pgbouncer: 'pgbouncer',
    prometheus: 'prometheus',
    'firefox-esr': 'firefox-esr',
    WebKitWebDriver: 'webkit2gtk-driver',
    'xvfb-run': 'xvfb',
    xauth: 'xauth',
  });
  await ensureInstalled(join(root, 'tests/full/tools'));
  const postgres = process.env.TEST_DATABASE_URL ? undefined : await startPostgres();
  const env = { TEST_DATABASE_URL: process.env.TEST_DATABASE_URL || postgres.url };
  // Many of these wait for a timer or another program, so a further worker keeps the cores busy.
  await vitest(['gateway', 'full'], env, `--maxWorkers=${availableParallelism() + 1}`);
  await playwright(['full', 'translated', 'narrow'], env);
  await postgres?.stop();
}

async function prepareTestFolder() {
  (await import('tsx/esm/api')).register();
  return (await import('../tests/support/gateway/databases.ts')).prepareTestFolder();
}

await ensureInstalled();
const [removeTestFolder] = await Promise.all([prepareTestFolder(), ensureBuilt(), ensureChromium()]);
mkdirSync(join(root, 'reports'), { recursive: true });
await (process.argv.includes('--full') ? testsWithOtherPrograms() : selfContainedTests());
removeTestFolder();
console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
