import { randomBytes } from 'node:crypto';
import { callUrl, hasBody } from '#contract/call.ts';
import { calls } from '#contract/calls.ts';
import { parseConfig } from '#server/config/load-config.ts';
import { listen } from '#server/http/listen.ts';
import { packagePath } from '#server/paths.ts';
import { readBuildOutput } from '#server/shell/build-output.ts';
import { buildShell } from '#server/shell/build-shell.ts';
import { createSite } from '#server/site.ts';
import { createStudio } from '#studio/server/create-studio.ts';
import { openTestDatabase } from './databases.ts';

export const PASSWORD = 'paper lanterns at dusk';
export const uniqueName = () => `u_${randomBytes(6).toString('hex')}`;

/** Calls a gateway over HTTP, by the call's name in the contract. */
export function gatewayClient(url) {
  async function call(name, input = {}, { token = '', language = 'en', headers = {} } = {}) {
    const entry = calls[name];
    const response = await fetch(url + callUrl(entry, input, language), {
      method: entry.method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      ...(hasBody(entry) && { body: JSON.stringify(input) }),
    });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }

  /** Registers a member of the test's own, who starts with 5,000 coins. */
  async function newMember(fields = {}) {
    const account = { username: uniqueName(), password: PASSWORD, ...fields };
    const { token } = (await call('register', { confirmPassword: account.password, ...account })).value;
    return {
      ...account,
      token,
      balance: async () => (await call('walletBalance', {}, { token })).value.sumBalance,
      async launch(gameId = 'rising-lantern', language = 'en') {
        const { gameUrl } = (await call('launchGame', { gameId }, { token, language })).value;
        return { gameUrl: url + gameUrl, gameToken: new URLSearchParams(gameUrl.split('#')[1]).get('token') };
      },
    };
  }
  return { call, newMember };
}

/**
 * The real gateway, studio and built app on a free port, with a clock that a test can move.
 * Pass another site's `database` to get a replica of it with other `settings`.
 * Set `site.interceptWallet = (request, send) => …` to lose or hold the studio's wallet calls.
 */
export async function startSite({
  settings = {},
  demo = true,
  database: sharedDatabase = null,
  distDir = packagePath('dist'),
  studio: makeStudio = createStudio,
} = {}) {
  const database = sharedDatabase ?? (await openTestDatabase());
  const config = parseConfig(settings);
  const listener = await listen('127.0.0.1', 0);
  let clockOffset = 0;
  const site = {
    url: listener.url,
    ...gatewayClient(listener.url),
    database,
    db: database.db,
    errors: [],
    interceptWallet: (request, send) => send(request),
    advanceClock: (milliseconds) => (clockOffset += milliseconds),
    async close() {
      await listener.close(0);
      if (!sharedDatabase) await database.close();
    },
  };
  const { app, studio } = await createSite({
    config,
    shell: await buildShell(config, readBuildOutput(distDir)),
    distDir,
    database,
    demo,
    createStudio: (host) =>
      makeStudio({ ...host, callWallet: (request) => site.interceptWallet(request, (sent) => host.callWallet(sent)) }),
    now: () => new Date(Date.now() + clockOffset),
    logError: (error) => site.errors.push(error),
  });
  listener.serve(app);
  return Object.assign(site, { studio });
}
