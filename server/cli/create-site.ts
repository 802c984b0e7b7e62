import { Hono, type ErrorHandler } from 'hono';
import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { SANDBOX_PROVIDER, type CreateStudio } from '#contract/play/studio-host.ts';
import { recallListing } from '#server/catalogue/listings.ts';
import { DEMO_CONTACTS } from '#server/demo/content.ts';
import { playDemoHistory, type HistoryOptions } from '#server/demo/history.ts';
import { switchDemoFigures } from '#server/demo/figures/switch-figures.ts';
import { switchDemo } from '#server/demo/switch-demo.ts';
import { createLiveUpdates } from '#server/live/create-live-updates.ts';
import { checkLedgerDaily } from '#server/monitoring/check-ledger.ts';
import { measureSite } from '#server/monitoring/metrics/measure-requests.ts';
import type { Config } from '#server/platform/config/schema.ts';
import type { Secrets } from '#server/platform/config/secrets.ts';
import type { Database } from '#server/platform/db/database.ts';
import { vacuumEmbedded } from '#server/platform/db/vacuum.ts';
import { applySecret } from '#server/platform/encryption/data-key.ts';
import { columnCipher } from '#server/platform/encryption/secret-text.ts';
import { allowAppOrigins, appOrigins } from '#server/platform/http/app-origins.ts';
import { REQUEST_ID_HEADER } from '#server/platform/http/listen.ts';
import { Refusal, refuse } from '#server/platform/http/refusal.ts';
import type { LiveState } from '#server/platform/http/visit.ts';
import { createQueues } from '#server/platform/jobs/create-queues.ts';
import { defineJob, EVERY_MINUTE, type Job } from '#server/platform/jobs/job.ts';
import { createJobRunner } from '#server/platform/jobs/runner.ts';
import { createRequestLimiter } from '#server/platform/limits/request-limiter.ts';
import type { LogError } from '#server/platform/log.ts';
import type { Meter } from '#server/platform/meter.ts';
import { DEMO_MEDIA_DIR, packageRoot } from '#server/platform/paths.ts';
import type { Outbox } from '#server/platform/senders/messages.ts';
import { dayIn } from '#server/platform/time.ts';
import { outsideProviders } from '#server/play/outside-providers.ts';
import type { Shell } from '#server/site/app-shell/build-shell.ts';
import { createHealthChecks } from '#server/site/health.ts';
import { createLiveState } from '#server/site/live-state.ts';
import type { RenderPreview } from '#server/site/pages/render-preview.ts';
import { followSettings } from '#server/site/settings/follow-settings.ts';
import { studioLanguages } from '#server/site/studio-languages.ts';
import { studioRoute } from '#server/site/studio-route.ts';
import { fundJackpot } from '#server/wallet/jackpot-seed.ts';
import { createFiles } from './create-files.ts';
import { createGateway } from './create-gateway.ts';
import { createServices } from './create-services.ts';
import { jobs } from './modules.ts';

interface SiteOptions {
  /** The config file's settings, and their shell. The site lays the stored overrides over both. */
  config: Config;
  shell: Shell;
  distDir: string;
  database: Database;
  demo: boolean;
  secrets: Secrets;
  /** Receives the SMS and mail that have no provider. It is used only in the demo. */
  outbox: Outbox;
  /** Accepts the Firebase emulator's unsigned tokens. No setting or variable turns it on. */
  testMode?: boolean;
  createStudio: CreateStudio;
  now: () => Date;
  logError: LogError;
  meter?: Meter;
}

const withLiveSettings = (job: Job, readLiveState: () => Promise<LiveState>): Job => ({
  ...job,
  async run(context, payload) {
    const { config, flags } = (await readLiveState()).settings;
    return job.run({ ...context, config, flags }, payload);
  },
});

/** The gateway, the studio and the app's files behind one address. */
export async function createSite({
  shell,
  distDir,
  database,
  demo,
  secrets,
  outbox,
  testMode = false,
  createStudio,
  now,
  logError,
  meter,
  ...rest
}: SiteOptions) {
  const { db, migrate } = database;
  const config = { ...rest.config, contacts: rest.config.contacts ?? (demo ? DEMO_CONTACTS : []) };
  await applySecret(database.batchDb, secrets);
  await switchDemo(database.batchDb, demo, now());
  await switchDemoFigures(database.batchDb, demo, dayIn(config.brand.timeZone, now()));

  const providers = new Map(outsideProviders(config).map((provider) => [provider.id, provider]));
  const fileLogo = shell.files.get(shell.settings.wordmarkUrl ?? shell.settings.logoUrl) ?? Buffer.alloc(0);
  // A preview is made with the files, which need the gateway, which needs the services.
  const renderPreview: RenderPreview = (request) => files.renderPreview(request);
  const hurryJob = (name: string): void => runner.hurry(name);
  const services = await createServices(
    { config, db, now, providers, logError, fileLogo, renderPreview, hurryJob, meter, release: shell.build.release },
    { secrets, outbox: demo ? outbox : undefined, testMode },
  );
  const settings = followSettings(services);
  const readLiveState = createLiveState(db, settings.at);
  const withinLimits = createRequestLimiter(services, settings.latest);
  const liveUpdates = createLiveUpdates(services, database, withinLimits);
  const gateway = createGateway(services, withinLimits, readLiveState, liveUpdates.afterPlay);
  const callWallet = async (request: Request) => gateway.fetch(request);
  const origins = appOrigins(config);
  const studio = await createStudio({
    db,
    cipher: columnCipher,
    migrate,
    callWallet,
    jackpotSeed: {
      amount: config.games.jackpotSeedCoins * MINOR_UNITS_PER_COIN,
      fund: (tx, amount) => fundJackpot(tx, amount, now()),
    },
    brand: () => files.readBrand(),
    languages: studioLanguages(config),
    offersFeatureBuy: async () => (await readLiveState()).settings.config.games.featureBuy,
    listing: async (gameId) => recallListing(db, (await readLiveState()).revision, SANDBOX_PROVIDER, gameId),
    now,
    packageRoot,
    appOrigins: origins,
    logError,
  });
  providers.set(studio.provider.id, studio.provider);
  const allJobs = [
    defineJob({
      name: 'studio.settle-open-rounds',
      schedule: EVERY_MINUTE,
      run: ({ signal }) => studio.settleOpenRounds(signal),
    }),
    ...jobs,
    ...(meter ? [checkLedgerDaily] : []),
    ...(database.isEmbedded ? [vacuumEmbedded] : []),
  ].map((job) => withLiveSettings(job, readLiveState));
  await createQueues(database.batchDb, allJobs);
  const runner = createJobRunner(services, database, allJobs);

  const app = new Hono();
  if (meter) app.use(measureSite(meter));
  if (origins.length > 0) for (const path of ['/wps/*', '/media/*']) app.use(path, allowAppOrigins(origins));
  app.route('/', createHealthChecks(db));
  app.route('/', liveUpdates.routes);
  app.all('/wps/*', (c) => gateway.fetch(c.req.raw, c.env));
  app.all('/studio/*', studioRoute(studio, withinLimits));
  const onError: ErrorHandler = (error, c) => {
    if (error instanceof Refusal) return refuse(c, error.code, error.message, error.detail);
    logError(error, { requestId: c.req.header(REQUEST_ID_HEADER) });
    return c.text('The server failed. Its log has the cause.', 500);
  };
  app.onError(onError);
  const demoMediaDir = demo ? DEMO_MEDIA_DIR : undefined;
  const sources = { shell, distDir, demoMediaDir, gateway, withinLimits, readLiveState, onError };
  // The files have a router of their own, since their catch-all route would put every call through a slower router.
  const files = await createFiles(services, sources);
  app.notFound(files.serve);
  return {
    app,
    name: settings.latest().config.brand.name,
    studio,
    jobs: runner,
    endStreams: liveUpdates.close,
    async playDemoHistory(this: void, options?: HistoryOptions) {
      if (demo) await playDemoHistory(services, studio, options);
    },
  };
}
