import type { CreateStudio } from '#contract/play/studio-host.ts';
import { encryptionTo } from '#server/platform/backup/age.ts';
import type { Environment } from '#server/platform/config/environment.ts';
import { loadConfig } from '#server/platform/config/load-config.ts';
import { openDatabase } from '#server/platform/db/database.ts';
import { listen } from '#server/platform/http/listen.ts';
import { translationWarnings } from '#server/platform/languages/site-languages.ts';
import { flushLog, logError, logRequest } from '#server/platform/log.ts';
import { packagePath } from '#server/platform/paths.ts';
import { printMessage } from '#server/platform/senders/messages.ts';
import { readBuildOutput } from '#server/site/app-shell/build-output.ts';
import { buildShell } from '#server/site/app-shell/build-shell.ts';
import { DEMO_PASSWORD } from '#server/demo/content.ts';
import { withDemoFooter } from '#server/demo/footer.ts';
import { inviteFirstAdmin } from '#server/staff/accounts/first-admin.ts';
import { serveStaffSocket } from '#server/staff/socket.ts';
import { shortTime } from '#server/staff/terminal.ts';
import { createSite } from '../create-site.ts';
import { serveMetrics } from '../serve-metrics.ts';
import { listeners, memberData } from '../modules.ts';

/** Serves the app, the gateway and the studio until a signal ends it. */
export async function start(environment: Environment, createStudio: CreateStudio) {
  const { host, port, demo, secrets } = environment;
  const distDir = packagePath('dist');
  const configured = loadConfig(environment.configFile);
  const config = demo ? withDemoFooter(configured) : configured;
  for (const warning of translationWarnings(config)) console.warn(warning);
  // A mistyped key is refused now, and not by the night's backup.
  await encryptionTo(config.backups.recipients);
  const build = readBuildOutput(distDir);
  const listener = await listen(host, port, environment.logsRequests ? logRequest : undefined);
  const [shell, database] = await Promise.all([buildShell(config, build), openDatabase(environment, logError)]);
  const metrics = await serveMetrics(environment, database, build.release).catch(async (error: unknown) => {
    await Promise.all([listener.close(0), database.close()]);
    throw error;
  });
  const now = () => new Date();
  const options = {
    config,
    shell,
    distDir,
    database,
    demo,
    secrets,
    outbox: printMessage,
    createStudio,
    now,
    logError,
    meter: metrics?.meter,
  };
  const { app, name, jobs, endStreams, playDemoHistory } = await createSite(options).catch(async (error: unknown) => {
    await Promise.all([listener.close(0), metrics?.close(), database.close()]);
    throw error;
  });
  const staffSocket = await serveStaffSocket(environment, {
    config,
    db: database.db,
    now,
    listeners,
    memberData,
    logError,
    localUrl: listener.url,
  });
  const firstAdmin =
    !demo &&
    config.office.enabled &&
    (await inviteFirstAdmin({ config, db: database.db, now, localUrl: listener.url }));
  await jobs.start();
  listener.serve(app);
  metrics?.serve();

  // Ctrl-C under npm arrives twice, so the listeners stay for the second one.
  const stopped = new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, resolve)));

  if (metrics) console.log(`Metrics are at ${metrics.url}`);
  console.log(`${name} is ready at ${listener.url}`);
  console.log(
    demo
      ? `Demo login: demo_member, password ${DEMO_PASSWORD}`
      : 'The demo games and accounts are off. LANTERN_DEMO=1 turns them on.',
  );
  if (firstAdmin) {
    console.log(
      `This site has no admin yet. Open this link to become its admin, "${firstAdmin.username}", and set it up.\n` +
        `It works once, until ${shortTime(firstAdmin.expiresAt)} or the next start. Keep it private.\n${firstAdmin.link}`,
    );
  } else if (config.office.enabled) {
    console.log(
      demo && !config.site.publicUrl
        ? `Back office at /office: demo_admin or demo_support, password ${DEMO_PASSWORD}, from this machine only`
        : 'Back office at /office: "lantern staff invite <name> --role admin" makes an account.',
    );
  }

  const stopping = new AbortController();
  const history = playDemoHistory({ signal: stopping.signal }).catch(logError);

  await stopped;
  stopping.abort();
  await Promise.all([listener.close(), metrics?.close(), endStreams(), staffSocket.close(), jobs.stop(), history]);
  await database.close();
  flushLog();
}
