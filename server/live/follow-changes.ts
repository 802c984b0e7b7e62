import { setTimeout as delay } from 'node:timers/promises';
import type { Database } from '#server/platform/db/database.ts';
import type { LogError } from '#server/platform/log.ts';
import { ANYTHING, CHANNEL, KEPT_MS, readChanges, type Change, type Revision } from './change-log.ts';

/** The changes of this long are told together. Without a listener, it is also how often a replica polls. */
export const BATCH_MS = 250;
const RETRY_MS = 1000;

/** Reads the change log when a notification says that it has grown, or all the time while no listener works. */
export function followChanges(database: Database, onChanges: (changes: Change[]) => void, logError: LogError) {
  const stopping = new AbortController();
  const { signal } = stopping;
  let revision: Revision | undefined;
  let reading: Promise<void> | undefined;
  let failingSince: number | undefined;
  let isListening = false;
  let isDue = false;

  async function readOnce() {
    isDue = false;
    const found = await readChanges(database.db, revision);
    const isTooLate = failingSince !== undefined && performance.now() - failingSince > KEPT_MS;
    [revision, failingSince] = [found.revision, undefined];
    onChanges(isTooLate ? ANYTHING : found.changes);
  }
  const read = () => (reading ??= readOnce().finally(() => (reading = undefined)));

  async function keepReading() {
    while (await delay(failingSince ? RETRY_MS : BATCH_MS, true, { signal }).catch(() => false)) {
      if (isListening && !isDue && !failingSince) continue;
      await read().catch((error: unknown) => {
        if (!failingSince && !signal.aborted) logError(error);
        failingSince ??= performance.now();
      });
    }
  }

  const listening = database.listen({
    channel: CHANNEL,
    onNotification: () => (isDue = true),
    onWorking(isWorking) {
      // Something may have changed between the last poll and the LISTEN.
      isDue ||= !isListening;
      isListening = isWorking;
    },
    logError,
    signal,
  });
  const finished = Promise.all([keepReading(), listening.catch(logError)]);

  return {
    /** Every change that commits after this has resolved will be told. */
    started: () => (revision ? Promise.resolve() : read()),
    async stop() {
      stopping.abort();
      await finished;
    },
  };
}
