import { startDatabaseProxy } from '#tests/support/servers/tcp-proxy.ts';
import { withGateway } from '../gateways.ts';
import { median, repeat } from '../measure.ts';
import { CLIENTS, send } from './clients.ts';

/** Sends single requests to a replica behind a counting proxy. The median leaves out its jobs' statements. */
export async function countStatements(settings, folder, next) {
  const proxy = await startDatabaseProxy(settings.DATABASE_URL);
  async function count(url) {
    const counts = await repeat(async (run) => {
      const message = await next(run % CLIENTS);
      const [trips, joined] = [proxy.statements, proxy.joinedStatements];
      await send(url, message);
      return [proxy.statements - trips, proxy.statements - trips + proxy.joinedStatements - joined];
    }, 81);
    // The first requests meet the jobs that run at the start.
    const [trips, statements] = [0, 1].map((side) => median(counts.slice(40).map((each) => each[side])));
    return { statements, 'round trips': trips };
  }
  return withGateway({ ...settings, DATABASE_URL: proxy.url }, count, folder).finally(proxy.close);
}
