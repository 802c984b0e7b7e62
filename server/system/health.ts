import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import type { Db } from '../db/database.ts';

const NEVER_STORED = { 'Cache-Control': 'no-store' };

/** A lost database takes a replica out of rotation, and is no reason to restart it. */
export const createHealthChecks = (db: Db) =>
  new Hono()
    .get('/livez', (c) => c.text('ok', 200, NEVER_STORED))
    .get('/healthz', (c) =>
      db.execute(sql`select 1`).then(
        () => c.text('ok', 200, NEVER_STORED),
        () => c.text('The database does not answer.', 503, NEVER_STORED),
      ),
    );
