import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './run.js';

const SETTINGS = [
  'HOST',
  'DATA_DIR',
  'DATABASE_URL',
  'DATABASE_DIRECT_URL',
  'DATABASE_POOL_SIZE',
  'DATABASE_PREPARED_STATEMENTS',
  'DATABASE_TIMEOUT_SECONDS',
  'LANTERN_CONFIG',
  'LANTERN_DEMO',
  'LANTERN_LOG_REQUESTS',
  'LANTERN_SECRET',
  'LANTERN_OLD_SECRET',
  'LANTERN_PUBLIC_URL',
  'LANTERN_TRUSTED_PROXIES',
  'METRICS_PORT',
  'METRICS_HOST',
];

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs Node with these arguments and only these settings. Resolves when the server prints its address, or exits. */
export async function startServer(settings, args = ['dist/server/lantern.js', 'start'], cwd = root) {
  const env = { ...process.env, ...Object.fromEntries(SETTINGS.map((name) => [name, ''])), PORT: '0', ...settings };
  const child = spawn(process.execPath, args, { cwd, env });
  const exited = once(child, 'close').then(([code]) => code);
  let output = '';
  const url = await new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /ready at (\S+)\n/.exec(output);
        if (address) resolve(address[1]);
      });
    }
    void exited.then(() => resolve(undefined));
  });
  return {
    url,
    pid: child.pid,
    exited,
    output: () => output,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}

/** Starts the built product with its demo data in a folder of its own, for as long as `work` runs. */
export async function withDemoServer(work, settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lantern-'));
  const server = await startServer({ DATA_DIR: folder, ...settings });
  try {
    if (!server.url) throw new Error(server.output());
    return await work(server.url);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
