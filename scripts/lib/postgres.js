import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installWithApt } from './apt.js';
import { fail, run, step } from './run.js';
import { freePort } from './server.js';

const DEBIAN_HOME = '/usr/lib/postgresql';

function findPrograms() {
  const debian = existsSync(DEBIAN_HOME)
    ? readdirSync(DEBIAN_HOME).map((version) => join(DEBIAN_HOME, version, 'bin'))
    : [];
  return [...(process.env.PATH ?? '').split(delimiter), ...debian].find((folder) => existsSync(join(folder, 'initdb')));
}

// PostgreSQL refuses to run as root.
async function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag) => Number((await run('id', [flag, 'nobody'], { quiet: true })).output);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** Starts a throwaway PostgreSQL on a free loopback port, installing it first if need be. */
export async function startPostgres({ syncs = false } = {}) {
  const programs = findPrograms() ?? ((await installWithApt(['postgresql'])) && findPrograms());
  if (!programs) fail('PostgreSQL was not found and could not be installed. Install it, or set TEST_DATABASE_URL.');
  const folder = mkdtempSync(join(tmpdir(), 'lantern-postgres-'));
  const user = await unprivilegedUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const call = (program, ...args) =>
    step(program, join(programs, program), ['-D', 'data', ...args], { cwd: folder, ...user });

  const port = await freePort();
  await call('initdb', '--username=lantern', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  const options = `-p ${port} -h 127.0.0.1 -k '' -c fsync=${syncs ? 'on' : 'off'}`;
  const start = () => call('pg_ctl', '--wait', '--log=log', '-o', options, 'start');
  const crash = () => call('pg_ctl', '--mode=immediate', 'stop');
  await start();
  return {
    url: `postgres://lantern@127.0.0.1:${port}/postgres`,
    crashAndRestart: () => crash().then(start),
    async stop() {
      await crash();
      rmSync(folder, { recursive: true });
    },
  };
}
