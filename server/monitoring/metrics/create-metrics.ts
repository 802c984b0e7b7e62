import { Hono } from 'hono';
import { collectDefaultMetrics, Counter, Registry } from 'prom-client';
import type { Database, PoolState } from '#server/platform/db/database.ts';
import { SECOND_MS } from '#server/platform/time.ts';
import { createMeter } from './create-meter.ts';
import { gaugesIn } from './gauge.ts';
import { watchStoredState } from './stored-state.ts';

function watchProcess(registry: Registry, release: string) {
  collectDefaultMetrics({ register: registry });
  // These gauges repeat others under a counter's name, which `promtool check metrics` refuses.
  for (const kind of ['handles', 'requests', 'resources']) registry.removeSingleMetric(`nodejs_active_${kind}_total`);
  gaugesIn(registry)('lantern_build_info', 'The release that runs.', () => [[1, { release }]], ['release']);
  registry.registerMetric(
    new Counter({
      name: 'lantern_event_loop_busy_seconds_total',
      help: 'The time for which the event loop was not idle.',
      registers: [],
      collect() {
        this.reset();
        this.inc(performance.eventLoopUtilization().active / SECOND_MS);
      },
    }),
  );
}

function watchPool(registry: Registry, read: () => PoolState) {
  const gauge = gaugesIn(registry);
  gauge('lantern_pool_connections_limit', 'The size of the pool.', () => [[read().size]]);
  gauge('lantern_pool_connections_open', 'Connections to PostgreSQL, in use or idle.', () => [[read().open]]);
  gauge('lantern_pool_connections_in_use', 'Connections that are in use.', () => [[read().inUse]]);
  gauge('lantern_pool_waiting', 'Queries and transactions that wait for a connection.', () => [[read().waiting]]);
}

/** The meter, and the app that serves Prometheus. This file is loaded only when `METRICS_PORT` is set. */
export function createMetrics({ db, poolState }: Database, release: string) {
  const registry = new Registry();
  watchProcess(registry, release);
  const refreshStoredState = watchStoredState(registry, db);
  // The pool is read as the scrape arrives. Later, the scrape itself would have waited for the pool to have room.
  let pool = poolState?.();
  if (poolState) watchPool(registry, () => pool ?? poolState());
  const app = new Hono()
    .get('/metrics', async (c) => {
      pool = poolState?.();
      await refreshStoredState();
      return c.body(await registry.metrics(), 200, { 'Content-Type': registry.contentType });
    })
    .notFound((c) => c.text('The metrics are at /metrics.', 404));
  return { meter: createMeter(registry), app };
}
