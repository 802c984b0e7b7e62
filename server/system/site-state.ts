import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Call } from '#contract/call.ts';
import type { Config } from '../config/schema.ts';
import { Refusal } from '../http/refusal.ts';
import { addressMatcher } from './address-ranges.ts';

/** How the site stands toward one caller. */
export interface Visit {
  address: string;
  /** The site's own address, as this caller reaches it. */
  origin: string;
  maintenance: boolean;
  regionRestricted: boolean;
}

export type VisitReader = (c: Context) => Visit;

export function createVisitReader(site: Config['site']): VisitReader {
  const isRestricted = addressMatcher(site.restrictedAddresses);
  const isProxy = addressMatcher(site.trustedProxies);

  return (c) => {
    // A call from the studio in this process has no socket.
    const bindings = c.env as HttpBindings | undefined;
    let address = bindings?.incoming.socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';
    const url = new URL(c.req.url);
    if (isProxy(address) && c.req.header('X-Forwarded-Proto') === 'https') url.protocol = 'https:';
    // Anyone can send this header, so each hop counts only when a trusted proxy added it.
    for (const hop of (c.req.header('X-Forwarded-For') ?? '').split(',').toReversed()) {
      if (!isProxy(address) || !isIP(hop.trim())) break;
      address = hop.trim();
    }
    return {
      address,
      origin: site.publicUrl ?? url.origin,
      maintenance: site.maintenance,
      regionRestricted: isRestricted(address),
    };
  };
}

export function assertSiteOpen(visit: Visit, call: Call) {
  if (visit.maintenance) throw new Refusal('site.maintenance', 'The site is under maintenance.');
  // A vendor's address says nothing of where its player is.
  if (visit.regionRestricted && call.access !== 'vendor') {
    throw new Refusal('site.region_restricted', 'The site is not available from this address.');
  }
}
