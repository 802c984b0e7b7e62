import { randomBytes, randomInt } from 'node:crypto';
import { desc, eq, isNotNull } from 'drizzle-orm';
import { calls } from '#contract/calls.ts';
import { callUrl, hasBody } from '#contract/core/call.ts';
import { createSite } from '#server/cli/create-site.ts';
import { captchas } from '#server/identity/captcha/tables.ts';
import { withDemoFooter } from '#server/demo/footer.ts';
import { parseConfig } from '#server/platform/config/load-config.ts';
import { listen } from '#server/platform/http/listen.ts';
import { applyTranslations } from '#server/platform/languages/apply-translations.ts';
import { packagePath } from '#server/platform/paths.ts';
import { readBuildOutput } from '#server/site/app-shell/build-output.ts';
import { buildShell } from '#server/site/app-shell/build-shell.ts';
import { brandIdentity } from '#server/site/app-shell/identity.ts';
import { solveProof } from '#src/domain/forms/solve-proof.ts';
import { createStudio } from '../../../studio/server/create-studio.ts';
import { openTestDatabase } from './databases.ts';
import { jobControls } from './jobs.ts';

export const PASSWORD = 'paper lanterns at dusk';
export const uniqueName = () => `u_${randomBytes(6).toString('hex')}`;

let lastMobile = randomInt(10_000_000, 90_000_000);
/** A Thai number as people write it. */
export const uniqueMobile = () => `08${++lastMobile}`;
export const international = (mobile) => mobile.replace(/^0/, '+66');

export const codeIn = (message) => /\d{6}/.exec(message.text)[0];
export const temporaryPasswordIn = (message) => /^\w{4}(-\w{4}){3}$/m.exec(message.text)[0];

/** Calls a gateway over HTTP, by the call's name in the contract. */
export function gatewayClient(url) {
  async function call(name, input = {}, { token = '', language = 'en', headers = {} } = {}) {
    const entry = calls[name];
    const response = await fetch(url + callUrl(entry, input, language), {
      method: entry.method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      ...(hasBody(entry) && { body: entry.form ? new URLSearchParams(input) : JSON.stringify(input) }),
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
      async launch(gameId = 'rising-lantern', language = 'en', fields = {}) {
        const { gameUrl } = (await call('launchGame', { gameId, ...fields }, { token, language })).value;
        return { gameUrl: url + gameUrl, gameToken: new URLSearchParams(gameUrl.split('#')[1]).get('token') };
      },
    };
  }

  /** The fields of a captcha that a proof of work has solved. */
  async function solvedCaptcha() {
    const challenge = (await call('captchaChallenge')).value;
    return { captchaId: challenge.captchaId, captchaProof: await solveProof(challenge) };
  }
  return { call, newMember, solvedCaptcha };
}

const identities = new Map();

// Drawing a brand's icons takes about a second, so each brand has them drawn once.
async function shellFor(config, distDir) {
  const key = JSON.stringify(config.brand);
  if (!identities.has(key)) identities.set(key, await brandIdentity(config.brand));
  return buildShell(config, readBuildOutput(distDir), identities.get(key));
}

/**
 * The real gateway, studio and built app on a free port, with a clock that a test can move.
 * Pass another site's `database` to get a replica of it with other `settings`, and its `shell` to start faster.
 * `secrets` holds what the environment would. In the demo, SMS and mail without a provider land in `site.outbox`.
 * Set `site.interceptWallet = (request, send) => …` to lose or hold the studio's wallet calls.
 */
export async function startSite({
  settings = {},
  secrets = {},
  demo = true,
  testMode = true,
  database: sharedDatabase = null,
  shell: sharedShell = null,
  distDir = packagePath('dist'),
  studio: makeStudio = createStudio,
  now: realNow = () => new Date(),
  meter = null,
} = {}) {
  const configured = applyTranslations(parseConfig(settings));
  const config = demo ? withDemoFooter(configured) : configured;
  const database = sharedDatabase ?? (await openTestDatabase());
  const shell = sharedShell ?? (await shellFor(config, distDir));
  const listener = await listen('127.0.0.1', 0);
  let clockOffset = 0;
  let endStreams = async () => {};
  const site = {
    url: listener.url,
    ...gatewayClient(listener.url),
    database,
    db: database.db,
    shell,
    errors: [],
    outbox: [],
    /** The latest message to an email address or a number. */
    lastMessageTo: (to) => site.outbox.findLast((message) => message.to === international(to)),
    /** Asks for an SMS code, and reads it from the outbox. */
    async smsCode(mobileNum, purpose) {
      const sent = await site.call('sendSmsCode', { mobileNum, purpose, ...(await site.solvedCaptcha()) });
      if (!sent.success) throw new Error(`No SMS was sent: ${sent.errorCode}`);
      return codeIn(site.lastMessageTo(mobileNum));
    },
    /** Registers a member with a verified mobile number. */
    async newMobileMember(fields = {}) {
      const mobileNum = fields.mobileNum ?? uniqueMobile();
      return site.newMember({ mobileNum, verificationCode: await site.smsCode(mobileNum, 'register'), ...fields });
    },
    /** The digits in the picture of a captcha: by default, of the one that was fetched last. */
    async captchaDigits(captchaId = '') {
      const isWanted = captchaId ? eq(captchas.id, captchaId) : isNotNull(captchas.digits);
      const [captcha] = await database.db
        .select()
        .from(captchas)
        .where(isWanted)
        .orderBy(desc(captchas.expiresAt))
        .limit(1);
      return captcha.digits;
    },
    interceptWallet: (request, send) => send(request),
    now: () => new Date(realNow().getTime() + clockOffset),
    advanceClock: (milliseconds) => (clockOffset += milliseconds),
    async close() {
      await Promise.all([endStreams(), listener.close(0)]);
      if (!sharedDatabase) await database.close();
    },
  };
  const { app, studio, jobs, playDemoHistory, ...started } = await createSite({
    config,
    shell,
    distDir,
    database,
    demo,
    secrets,
    testMode,
    meter: meter ?? undefined,
    outbox: (message) => site.outbox.push(message),
    createStudio: (host) =>
      makeStudio({ ...host, callWallet: (request) => site.interceptWallet(request, (sent) => host.callWallet(sent)) }),
    now: site.now,
    logError: (error) => site.errors.push(error),
  }).catch(async (error) => {
    await site.close();
    throw error;
  });
  endStreams = started.endStreams;
  listener.serve(app);
  return Object.assign(site, { studio, jobs: jobControls(jobs), playDemoHistory });
}
