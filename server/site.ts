import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import type { CreateStudio, GameProvider } from '#contract/studio-host.ts';
import { cleanUp } from './clean-up.ts';
import type { Config } from './config/schema.ts';
import type { Secrets } from './config/secrets.ts';
import { createServices } from './create-services.ts';
import type { Database } from './db/database.ts';
import { DEMO_CONTACTS, DEMO_MEDIA_DIR } from './demo/content.ts';
import { playDemoHistory, type HistoryOptions } from './demo/history.ts';
import { switchDemo } from './demo/switch-demo.ts';
import { createDownloads } from './download/routes.ts';
import { createGateway } from './gateway.ts';
import { createStaticFiles } from './http/static-files.ts';
import type { Outbox } from './messaging/messages.ts';
import { packageRoot } from './paths.ts';
import type { Shell } from './shell/build-shell.ts';

export interface SiteOptions {
  config: Config;
  shell: Shell;
  distDir: string;
  database: Database;
  demo: boolean;
  secrets: Secrets;
  /** Used in the demo alone. */
  outbox: Outbox;
  /** Lets the Firebase emulator's unsigned tokens in. No setting or variable turns it on. */
  testMode?: boolean;
  createStudio: CreateStudio;
  now: () => Date;
  logError: (error: unknown) => void;
}

const SECURITY_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Strict-Transport-Security': 'max-age=31536000',
};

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
  ...rest
}: SiteOptions) {
  const { db, migrate } = database;
  const config = { ...rest.config, contacts: rest.config.contacts ?? (demo ? DEMO_CONTACTS : []) };
  await switchDemo(db, demo, now());

  const providers = new Map<string, GameProvider>();
  const services = await createServices(
    { config, db, now, providers, logError },
    { secrets, outbox: demo ? outbox : undefined, testMode },
  );
  const gateway = createGateway(services);
  const callWallet = async (request: Request) => gateway.fetch(request);
  const studio = await createStudio({ db, migrate, callWallet, now, packageRoot, appOrigins: [], logError });
  providers.set(studio.provider.id, studio.provider);

  const app = new Hono();
  app.use(async (c, next) => {
    await next();
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) c.res.headers.set(name, value);
  });
  app.get('/healthz', async (c) => {
    await db.execute(sql`select 1`);
    return c.text('ok', 200, { 'Cache-Control': 'no-store' });
  });
  app.all('/wps/*', (c) => gateway.fetch(c.req.raw, c.env));
  app.all('/studio/*', (c) => studio.fetch(c.req.raw));
  app.route('/', createDownloads(config, shell));
  const demoMediaDir = demo ? DEMO_MEDIA_DIR : undefined;
  app.route('/', createStaticFiles({ shell, appDir: join(distDir, 'app'), demoMediaDir }));
  app.onError((error, c) => {
    logError(error);
    return c.text('The server failed. Its log has the cause.', 500);
  });
  return {
    app,
    studio,
    cleanUp: () => cleanUp(services),
    async playDemoHistory(this: void, options?: HistoryOptions) {
      if (demo) await playDemoHistory(services, studio, options);
    },
  };
}
