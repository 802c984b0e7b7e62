import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { BACKGROUND_HEADER } from '#contract/core/background-header.ts';
import type { Call } from '#contract/core/call.ts';
import { DEVICE_HEADER, HOME_SCREEN_DEVICE } from '#contract/core/device-header.ts';
import type { Config } from '../config/schema.ts';
import type { Services } from '../services.ts';
import { addressMatcher } from './address-ranges.ts';
import { Refusal } from './refusal.ts';

/** The config file's settings with the stored overrides, and the flags that follow from them. */
export interface LiveSettings extends Pick<Services, 'config' | 'flags'> {
  /** Changes whenever they do. */
  version: string;
}

/** What can change while the gateway runs, and is read for each request. */
export interface LiveState {
  maintenance: boolean;
  /** Changes whenever the data behind the answers in memory does. */
  revision: string | undefined;
  /** Changes whenever a promotion, an announcement, a banner, a help article or a setting does. */
  contentRevision: string | undefined;
  settings: LiveSettings;
}

/** Where a request comes from, and whether the site is open to it. */
export interface Visit {
  address: string;
  /** The site's own address, as this caller reaches it. */
  origin: string;
  /** Differs from `origin` when the app is on another host. */
  gatewayOrigin: string;
  maintenance: boolean;
  revision: LiveState['revision'];
  contentRevision: LiveState['contentRevision'];
  settingsVersion: string | undefined;
  regionRestricted: boolean;
  /** The caller says that it is an app on a home screen. */
  homeScreen: boolean;
  userAgent: string;
}

type VisitReader = (c: Context, live?: LiveState) => Visit;

// With a list of allowed countries, a caller whose country is not known is kept out too.
function isCountryRestricted({ restrictedCountries, allowedCountries }: Config['site'], country = ''): boolean {
  const code = country.trim().toUpperCase();
  return restrictedCountries.includes(code) || (allowedCountries.length > 0 && !allowedCountries.includes(code));
}

const withoutIpv6Prefix = (address: string) => address.trim().replace(/^::ffff:(?=\d+\.)/i, '');

export function createVisitReader(site: Config['site']): VisitReader {
  const isRestricted = addressMatcher(site.restrictedAddresses);
  const isProxy = addressMatcher(site.trustedProxies);

  return (c, live) => {
    // A call from the studio in this process has no socket.
    const bindings = c.env as HttpBindings | undefined;
    let address = withoutIpv6Prefix(bindings?.incoming.socket.remoteAddress ?? '');
    const isProxied = isProxy(address);
    const country = site.countryHeader && isProxied ? c.req.header(site.countryHeader) : undefined;
    const isSecure = isProxied && c.req.header('X-Forwarded-Proto') === 'https';
    const askedOrigin = c.req.url.slice(0, c.req.url.indexOf('/', 'https://'.length));
    const origin = site.publicUrl ?? (isSecure ? askedOrigin.replace('http:', 'https:') : askedOrigin);
    // Anyone can send this header, so each hop counts only when a trusted proxy added it.
    const forwardedFor = isProxied ? c.req.header('X-Forwarded-For') : undefined;
    for (const hop of forwardedFor?.split(',').toReversed() ?? []) {
      if (!isIP(hop.trim()) || !isProxy(address)) break;
      address = withoutIpv6Prefix(hop);
    }
    return {
      address,
      origin,
      gatewayOrigin: site.gatewayUrl ?? origin,
      maintenance: site.maintenance || Boolean(live?.maintenance),
      revision: live?.revision,
      contentRevision: live?.contentRevision,
      settingsVersion: live?.settings.version,
      regionRestricted: isRestricted(address) || isCountryRestricted(site, country),
      userAgent: c.req.header('User-Agent') ?? '',
      homeScreen: c.req.header(DEVICE_HEADER) === HOME_SCREEN_DEVICE,
    };
  };
}

export const bearerToken = (c: Context) => /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];

/** No user action caused the request, so it must not keep a session alive. */
export const isBackground = (c: Context, call: Call) => Boolean(call.background || c.req.header(BACKGROUND_HEADER));

export function assertSiteOpen(visit: Visit, call: Call) {
  if (visit.maintenance) throw new Refusal('site.maintenance', 'The site is under maintenance.');
  // A vendor's address does not show where its player is.
  if (visit.regionRestricted && call.access !== 'vendor') {
    throw new Refusal('site.region_restricted', 'The site is not available from this address.');
  }
}
