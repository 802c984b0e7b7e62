import type { ServerResponse } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { STAFF_STREAM_PATH, STREAM_PATH } from '#contract/live/stream.ts';
import { staffSession } from '#contract/staff/session.ts';
import { addressMatcher, networkOf } from '#server/platform/http/address-ranges.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { bearerToken, createVisitReader, type Visit } from '#server/platform/http/visit.ts';
import type { RequestLimiter } from '#server/platform/limits/request-limiter.ts';
import type { Services } from '#server/platform/services.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { identifyStaff } from '#server/staff/calls/identify-staff.ts';
import { EVERYONE, STAFF } from './change-log.ts';
import type { createFanOut } from './fan-out.ts';
import { findMemberSessions, findStaffSessions } from './stream-sessions.ts';
import { sendNews, type Stream } from './stream.ts';

/** It gives `undefined` for a session that is over. */
type IdentifyReader = (c: Context, visit: Visit) => Promise<Pick<Stream, 'audiences' | 'session'> | undefined>;

const HEADERS = {
  'Content-Type': 'text/event-stream',
  // These two keep proxies from holding events back, to compress them or to fill a buffer.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** The streams write to the socket themselves. A web stream in between would hide a slow reader, and cost memory. */
export function createStreamRoutes(
  services: Services,
  withinLimits: RequestLimiter,
  fanOut: ReturnType<typeof createFanOut>,
) {
  const readVisit = createVisitReader(services.config.site);
  const isExempt = addressMatcher(services.config.limits.exemptAddresses);

  const identifyAppReader: IdentifyReader = async (c, { regionRestricted }) => {
    if (regionRestricted) throw new Refusal('site.region_restricted', 'The site is not available from this address.');
    const token = bearerToken(c);
    if (!token) return { audiences: [EVERYONE], session: undefined };
    const [session] = await findMemberSessions(services, [sha256(token)]);
    return session && { audiences: [EVERYONE, session.accountId], session };
  };

  const identifyOfficeReader: IdentifyReader = async (c, visit) => {
    try {
      const call = { ...staffSession, background: true };
      const { cookie } = (await identifyStaff(c, call, { ...services, visit })).caller;
      const [session] = await findStaffSessions(services, [sha256(cookie.token ?? '')]);
      return session && { audiences: [STAFF], session };
    } catch (error) {
      if (error instanceof Refusal && error.code === 'session.expired') return undefined;
      throw error;
    }
  };

  async function open(c: Context, output: ServerResponse, identify: IdentifyReader) {
    const knownUntil = performance.now() - Number(c.req.query('sinceMs') ?? 0);
    const visit = readVisit(c);
    const reader = await identify(c, visit);
    // The app's origin, if it has its own, has been allowed in these headers.
    const begin = () => output.writeHead(200, { ...Object.fromEntries(c.res.headers), ...HEADERS });
    if (!reader) {
      // An `EventSource` cannot read a refusal.
      sendNews(begin(), { topics: [], ended: true });
      output.end();
    } else if (!output.destroyed) {
      const network = isExempt(visit.address) ? undefined : networkOf(visit.address);
      await fanOut.join({ ...reader, output, network }, knownUntil, begin);
    }
  }

  const serve = (identify: IdentifyReader) => async (c: Context) => {
    if (c.req.method === 'HEAD') return c.body(null, 200, HEADERS);
    await withinLimits(c, 'other', () => open(c, (c.env as HttpBindings).outgoing, identify));
    return c.body(null);
  };

  return new Hono().get(STREAM_PATH, serve(identifyAppReader)).get(STAFF_STREAM_PATH, serve(identifyOfficeReader));
}
