import { MIGRATION_SETS } from '#server/platform/backup/format.ts';
import { restoreBackup } from '#server/platform/backup/restore-backup.ts';
import { newestScheduledBackup } from '#server/platform/backup/scheduled-backups.ts';
import type { Environment } from '#server/platform/config/environment.ts';
import { readConfig } from '#server/platform/config/load-config.ts';
import { withScratchDatabase } from '#server/platform/db/scratch-database.ts';
import { readDataKey } from '#server/platform/encryption/data-key.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';
import { packagePath } from '#server/platform/paths.ts';
import { everySecond, printProgress } from '#server/platform/progress.ts';
import { reconcile } from '#server/play/reconcile.ts';

async function newestBackup(configFile: string | undefined) {
  const { folder } = readConfig(configFile).backups;
  if (!folder) throw new OperatorError('Name the backup to verify, since the config has no backups.folder.');
  const file = await newestScheduledBackup(folder).catch((error: unknown) => {
    throw new OperatorError(`backups.folder: cannot read ${folder} (${describeError(error)})`);
  });
  if (!file) throw new OperatorError(`${folder} holds no scheduled backup. Name the file to verify.`);
  return file;
}

/** The scratch database holds the site's data, so Ctrl-C must not leave it behind. */
function untilInterrupted(): AbortSignal {
  const interrupted = new AbortController();
  const stop = () => interrupted.abort(new OperatorError('Interrupted. The backup was not verified.'));
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, stop);
  return interrupted.signal;
}

function describeKeys(key: Awaited<ReturnType<typeof readDataKey>>) {
  if (key === 'plain') return [];
  return key === 'locked'
    ? ['Its keys are encrypted, and a site needs their LANTERN_SECRET. Set it here to check that too.']
    : ['Its keys are encrypted, and the secret opens them.'];
}

/** Does what a restore and the next start would, in a scratch database, and then checks the ledger. */
export async function verifyBackup(
  environment: Environment,
  namedFile: string | undefined,
  { identityFile, onPostgres }: { identityFile: string | undefined; onPostgres: boolean },
): Promise<string> {
  const serverUrl = onPostgres ? (environment.database.directUrl ?? environment.databaseUrl) : undefined;
  if (onPostgres && !serverUrl) throw new OperatorError('--postgres needs DATABASE_URL');
  const file = namedFile ?? (await newestBackup(environment.configFile));
  const signal = untilInterrupted();
  const report = everySecond(printProgress);
  function progress(text: string) {
    signal.throwIfAborted();
    report(text);
  }
  return withScratchDatabase(serverUrl, async ({ batchDb: db, migrate }) => {
    const rows = await restoreBackup(db, file, progress, identityFile);
    for (const { folder, table } of MIGRATION_SETS) await migrate(packagePath(folder), table);
    const { problems, accounts } = await reconcile({ db, signal, progress });
    if (problems.length > 0) throw new OperatorError(`${file} restores, but its ledger does not add up:`, problems);
    const entries = accounts.reduce((total, account) => total + account.entries, 0);
    return [
      `${file} restores, with ${rows} rows. Its ledger of ${entries} entries adds up.`,
      ...describeKeys(await readDataKey(db, environment.secrets)),
    ].join('\n');
  });
}
