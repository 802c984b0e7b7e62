import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { prepareTestFolder } from '#tests/support/gateway/databases.ts';
import { rounds } from './measure.ts';

const BENCHMARKS = [
  'lighthouse',
  'launch',
  'taps',
  'memory',
  'games',
  'catalogue',
  'throughput',
  'load',
  'streams',
  'growth',
  'members',
  'long-launch',
  'ledger-check',
  'trials',
  'import',
  'staff',
  'office',
  'push',
];

const { values, positionals } = parseArgs({ options: { rounds: { type: 'string' } }, allowPositionals: true });
rounds.count = Number(values.rounds ?? rounds.count);
if (!Number.isInteger(rounds.count) || rounds.count < 1) {
  console.error(`--rounds must be a whole number from 1 up, not ${values.rounds}.`);
  process.exit(1);
}

const chosen = positionals.length > 0 ? positionals : BENCHMARKS;
const unknown = chosen.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`${unknown} is not a benchmark. There are: ${BENCHMARKS.join(', ')}`);
  process.exit(1);
}

const removeTestFolder = await prepareTestFolder();
mkdirSync('reports', { recursive: true });
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
try {
  for (const name of chosen) {
    const { default: measure } = await import(`./${name}.ts`);
    const rows = await measure();
    console.log(`\n${name}`);
    console.table(rows);
    writeFileSync(`reports/bench-${name}.json`, JSON.stringify(rows, null, 2));
  }
} finally {
  removeTestFolder();
}
