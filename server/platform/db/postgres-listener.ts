import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { describeError, OperatorError } from '../operator-error.ts';
import type { Db, Listening } from './database.ts';
import { isPooled } from './postgres-connection.ts';

const PROBE_EVERY_MS = 5000;
const TIMEOUT_MS = 3000;

interface Addresses {
  url: string;
  directUrl: string | undefined;
}

/**
 * Listens on a connection of its own until the signal aborts, and reconnects. It counts as working only while the
 * probes that it sends through the pool come back, since a listener that has been cut off hears no error.
 */
export async function listenToPostgres(
  db: Db,
  { url, directUrl }: Addresses,
  { channel, onNotification, onWorking, logError, signal }: Listening,
) {
  const pause = (milliseconds: number, until: AbortSignal) =>
    delay(milliseconds, undefined, { signal: until, ref: false });
  let isReported = false;

  async function listenOn(client: pg.Client) {
    const lost = new AbortController();
    const over = AbortSignal.any([signal, lost.signal]);
    const probe = { id: '', isHeard: false };
    client.on('error', (error) => lost.abort(error));
    client.on('notification', ({ payload }) => {
      if (!payload) return onNotification();
      if (payload !== probe.id) return;
      probe.isHeard = true;
      isReported = false;
      onWorking(true);
    });
    await client.connect();
    // A LISTEN would stay behind on one of a pooler's connections.
    if (!directUrl && (await isPooled(client))) return;
    await client.query(`listen ${client.escapeIdentifier(channel)}`);
    do {
      Object.assign(probe, { id: randomUUID(), isHeard: false });
      await db.execute(sql`select pg_notify(${channel}, ${probe.id})`);
      await pause(PROBE_EVERY_MS, over);
    } while (probe.isHeard);
    throw new Error('notifications do not arrive');
  }

  while (!signal.aborted) {
    const timeouts = { connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
    const client = new pg.Client({ connectionString: directUrl ?? url, ...timeouts });
    try {
      return await listenOn(client);
    } catch (error) {
      if (directUrl && !isReported && !signal.aborted) {
        logError(
          new OperatorError(`DATABASE_DIRECT_URL: cannot listen, so this replica polls (${describeError(error)})`),
        );
        isReported = true;
      }
    } finally {
      onWorking(false);
      // A goodbye would wait for ever on a silent network.
      void client.end().catch(() => undefined);
      client.connection.stream.destroy();
    }
    await pause(PROBE_EVERY_MS, signal).catch(() => undefined);
  }
}
