import { onTestFinished } from 'vitest';
import { parseConfig } from '#server/config/load-config.ts';
import { perform } from '#server/staff/perform.ts';
import { startServer } from '../../scripts/lib/server.js';

/** Runs a staff command on a site's database, as the gateway's socket would. */
export const asStaff = (site, command, values = {}, settings = {}) =>
  perform({ config: parseConfig(settings), db: site.db, now: () => new Date() }, { command, actor: 'test', values });

/** Runs the built command, as far as the line that gives its address, or its exit. */
export async function lantern(settings, ...words) {
  const server = await startServer(settings, ['dist/server/lantern.js', ...(words.length > 0 ? words : ['start'])]);
  onTestFinished(() => server.stop());
  return server;
}

/** Runs a command to its end. */
export async function outputOf(settings, ...words) {
  const command = await lantern(settings, ...words);
  return { code: await command.exited, output: command.output().trimEnd() };
}
