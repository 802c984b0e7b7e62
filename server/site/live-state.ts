import { setImmediate as endOfTurn } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { preparedQuery } from '#contract/core/prepared-query.ts';
import { catalogueRevision } from '#server/catalogue/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { LiveSettings, LiveState } from '#server/platform/http/visit.ts';
import { contentRevision, siteSwitches } from './tables.ts';

const selectState = preparedQuery('select live state', (db) =>
  db
    .select({
      revision: catalogueRevision.revision,
      contentRevision: contentRevision.revision,
      maintenance: siteSwitches.isOn,
    })
    .from(catalogueRevision)
    .crossJoin(contentRevision)
    .leftJoin(siteSwitches, eq(siteSwitches.name, 'maintenance')),
);

/**
 * Every request needs this state, and must see a change that any replica has made before it. So nothing is kept for a
 * time: the requests that arrive in one turn of the event loop share one query, which starts after the last of them.
 */
export function createLiveState(
  db: Db,
  settingsAt: (contentRevision: string | undefined) => Promise<LiveSettings>,
): () => Promise<LiveState> {
  let next: Promise<LiveState> | undefined;

  async function read() {
    await endOfTurn();
    next = undefined;
    const [row] = await selectState(db, {});
    return {
      revision: row?.revision,
      contentRevision: row?.contentRevision,
      maintenance: row?.maintenance ?? false,
      settings: await settingsAt(row?.contentRevision),
    };
  }
  return () => (next ??= read());
}

/** Lets the steps of one request share one reading. */
export function oncePerRequest(read: () => Promise<LiveState>) {
  const readings = new WeakMap<Request, Promise<LiveState>>();
  return ({ req }: Context) => {
    const reading = readings.get(req.raw) ?? read();
    readings.set(req.raw, reading);
    return reading;
  };
}
