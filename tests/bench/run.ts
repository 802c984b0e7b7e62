import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { prepareTestFolder } from '#tests/support/gateway/databases.ts';
import { loadTime, rounds } from './measure.ts';

const BENCHMARKS = [
  'lighthouse',
  'launch',
  'taps',
  'memory',
  'games',
  'catalogue',
  'wallet',
  'throughput',
  'load',
  'streams',
  'metrics',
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

const options = { rounds: { type: 'string' }, seconds: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
function wholeNumber(flag, usual) {
  const value = Number(values[flag] ?? usual);
  if (Number.isInteger(value) && value >= 1) return value;
  console.error(`--${flag} must be a whole number from 1 up, not ${String(values[flag])}.`);
  return process.exit(1);
}
rounds.count = wholeNumber('rounds', rounds.count);
loadTime.seconds = wholeNumber('seconds', loadTime.seconds);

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
