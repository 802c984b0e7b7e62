import { restoreBackup } from '#server/platform/backup/restore-backup.ts';
import type { Environment } from '#server/platform/config/environment.ts';
import { connect } from '#server/platform/db/database.ts';
import { logError } from '#server/platform/log.ts';
import { everySecond, printProgress } from '#server/platform/progress.ts';

export async function restore(environment: Environment, file: string, identityFile?: string): Promise<string> {
  const { batchDb, close } = await connect(environment, logError);
  try {
    return `Restored ${await restoreBackup(batchDb, file, everySecond(printProgress), identityFile)} rows from ${file}`;
  } finally {
    await close();
  }
}
