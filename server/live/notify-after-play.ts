import { sql } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import type { Db } from '#server/platform/db/database.ts';
import { CHANNEL } from './change-log.ts';
import { BATCH_MS } from './follow-changes.ts';

/**
 * PostgreSQL commits the transactions that notify one at a time, which would slow play. So bets and wins only log their
 * changes, and one notification follows for all those of a moment.
 */
export function notifyAfterPlay(db: Db) {
  let timer: NodeJS.Timeout | undefined;
  let sending: Promise<unknown> | undefined;
  let isStopped = false;

  function notify() {
    timer = undefined;
    // If this fails, the next notification makes up for it.
    sending = db.execute(sql`select pg_notify(${CHANNEL}, '')`).catch(() => undefined);
  }

  const middleware: MiddlewareHandler = async (c, next) => {
    await next();
    if (!c.error && !isStopped) timer ??= setTimeout(notify, BATCH_MS).unref();
  };
  return {
    middleware,
    async stop() {
      isStopped = true;
      if (timer) {
        clearTimeout(timer);
        notify();
      }
      await sending;
    },
  };
}
