import { Hono } from 'hono';
import type { Database } from '#server/platform/db/database.ts';
import type { RequestLimiter } from '#server/platform/limits/request-limiter.ts';
import type { Services } from '#server/platform/services.ts';
import { createFanOut } from './fan-out.ts';
import { notifyAfterPlay } from './notify-after-play.ts';
import { createStreamRoutes } from './routes.ts';

/** The streams that tell open apps and back offices what has changed. */
export function createLiveUpdates(services: Services, database: Database, withinLimits: RequestLimiter) {
  const fanOut = createFanOut(services, database);
  const play = notifyAfterPlay(services.db);
  return {
    routes: services.config.site.liveUpdates ? createStreamRoutes(services, withinLimits, fanOut) : new Hono(),
    afterPlay: play.middleware,
    close: () => Promise.all([fanOut.close(), play.stop()]),
  };
}
