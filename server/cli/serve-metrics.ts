import type { Environment } from '#server/platform/config/environment.ts';
import type { Database } from '#server/platform/db/database.ts';
import { listen } from '#server/platform/http/listen.ts';

/** Takes `METRICS_PORT`, if it is set. Scrapes wait until `serve` is called. */
export async function serveMetrics({ metrics }: Pick<Environment, 'metrics'>, database: Database, release: string) {
  if (!metrics) return undefined;
  const { createMetrics } = await import('#server/monitoring/metrics/create-metrics.ts');
  const listener = await listen(metrics.host, metrics.port, undefined, 'METRICS_');
  const { meter, app } = createMetrics(database, release);
  return { meter, url: `${listener.url}/metrics`, serve: () => listener.serve(app), close: () => listener.close(0) };
}
