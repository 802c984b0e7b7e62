import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLIENTS } from './clients.ts';

const pgbench = async (...args) => (await promisify(execFile)('pgbench', args.map(String))).stdout;

/** With fewer branches than clients, the baseline would mostly wait for locks. */
export const fillPgbench = (url) => pgbench('--initialize', '--quiet', '--scale', CLIENTS, url);

/** Runs pgbench's standard transaction, of 7 statements. */
export async function runPgbench(url, seconds) {
  const output = await pgbench('--client', CLIENTS, '--jobs', 2, '--time', seconds, url);
  const [, count] = /actually processed: (\d+)/.exec(output);
  const [, perSecond] = /tps = ([\d.]+)/.exec(output);
  return { count: Number(count), seconds: count / perSecond };
}
