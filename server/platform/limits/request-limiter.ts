import type { Context } from 'hono';
import type { QueueName } from '#contract/core/policies.ts';
import { addressMatcher, networkOf } from '../http/address-ranges.ts';
import { bearerToken, createVisitReader } from '../http/visit.ts';
import type { Services } from '../services.ts';
import { sha256 } from '../tokens.ts';
import { createQueues } from './queues.ts';
import { createRequestRate } from './request-rates.ts';

/** Runs a request's work if its sender is within the limits by the minute, and its queue has room. */
export type RequestLimiter = <Result>(
  c: Context,
  queue: QueueName,
  work: () => Result | Promise<Result>,
  places?: number,
) => Promise<Result>;

/** No override applies to the back office's calls, so that a limit which was set too low can always be undone. */
export const isHeldToFileLimits = (path: string) => path.startsWith('/wps/staff/');

/** These limits are checked first, since they need no database. They follow the settings as they were last read. */
export function createRequestLimiter(
  { fileConfig, now, meter }: Pick<Services, 'fileConfig' | 'now' | 'meter'>,
  latestSettings: () => Pick<Services, 'config'>,
): RequestLimiter {
  const { exemptAddresses, queues } = fileConfig.limits;
  const readVisit = createVisitReader(fileConfig.site);
  const isExempt = addressMatcher(exemptAddresses);
  const countAddress = createRequestRate(now);
  const countSession = createRequestRate(now);
  const join = createQueues(queues, meter);

  return async (c, queue, work, places) => {
    const { address } = readVisit(c);
    const network = isExempt(address) ? undefined : networkOf(address);
    const token = bearerToken(c);
    const session = token && sha256(token);
    const { perMinute } = (isHeldToFileLimits(c.req.path) ? fileConfig : latestSettings().config).limits;
    // The session is counted first, so that its refused requests do not count against others at its address.
    if (network && session) countSession(session, perMinute.session);
    if (network) countAddress(network, perMinute.address);
    const leave = join(queue, { network, session }, places);
    try {
      return await work();
    } finally {
      leave();
    }
  };
}
