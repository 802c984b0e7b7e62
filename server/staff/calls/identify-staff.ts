import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { STAFF_COOKIE, type StaffCall } from '#contract/staff/staff-call.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { isLoopback } from '#server/platform/config/values.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Identify } from '#server/platform/http/route-call.ts';
import { isBackground } from '#server/platform/http/visit.ts';
import { resumeStaffSession } from '../accounts/sessions.ts';
import type { StaffAccount } from '../accounts/tables.ts';
import type { LogDetails } from './log-call.ts';
import { isOfficeOpen } from './office-host.ts';

interface OfficeVisitor {
  /** The request comes straight from this machine, to a site with no public address. Only then do the demo's accounts work. */
  isLocal: boolean;
  /** The address of the proxy that passed the request on, whether or not it is trusted. */
  proxyAddress: string | undefined;
  cookie: { token: string | undefined; set: (token: string) => void; clear: () => void };
  /** What the handler adds to the call's entry in the staff log. */
  log: LogDetails;
}

declare module '#server/platform/http/handlers.ts' {
  interface Callers {
    staffLogin: OfficeVisitor;
    staff: OfficeVisitor & { staff: StaffAccount };
  }
}

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|.+-(client|connecting)-ip)$/;

function isLocalUrl(url: string) {
  const hostname = URL.parse(url)?.hostname ?? '';
  return isLoopback(hostname) || hostname.endsWith('.localhost');
}

const peerOf = (c: Context) =>
  (c.env as HttpBindings | undefined)?.incoming.socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';

const isForwarded = (c: Context) => [...c.req.raw.headers.keys()].some((name) => FORWARDING_HEADER.test(name));

function isLocal(c: Context, { site }: Config) {
  // A page that has pointed its own name at loopback shows in the host, and a proxy that adds no header in the origin.
  const hasLocalName = isLocalUrl(c.req.url) && isLocalUrl(c.req.header('Origin') ?? c.req.url);
  return isLoopback(peerOf(c)) && hasLocalName && !isForwarded(c) && !site.publicUrl;
}

/** A browser sends at least one of these headers with a write from another site. A program sends neither. */
function isCrossSite(c: Context) {
  const [site, origin] = [c.req.header('Sec-Fetch-Site'), c.req.header('Origin')];
  if (site) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && URL.parse(origin)?.host !== c.req.header('Host');
}

function sessionCookie(c: Context, { site }: Config): OfficeVisitor['cookie'] {
  const secure = [c.req.header('Origin'), site.gatewayUrl ?? site.publicUrl].some((origin) =>
    origin?.startsWith('https:'),
  );
  const options = { path: '/wps/staff', httpOnly: true, sameSite: 'Strict', secure } as const;
  return {
    token: getCookie(c, STAFF_COOKIE),
    set: (token) => setCookie(c, STAFF_COOKIE, token, options),
    clear: () => deleteCookie(c, STAFF_COOKIE, options),
  };
}

function enterOffice(c: Context, config: Config): OfficeVisitor {
  if (!isOfficeOpen(c, config))
    throw new Refusal('request.not_found', `There is no call ${c.req.method} ${c.req.path}.`);
  if (isCrossSite(c)) throw new Refusal('staff.cross_site', 'Staff calls are refused from other sites.');
  const proxyAddress = isForwarded(c) ? peerOf(c) : undefined;
  return { isLocal: isLocal(c, config), proxyAddress, cookie: sessionCookie(c, config), log: {} };
}

export const identifyOfficeVisitor: Identify<OfficeVisitor> = (c, _, { config }) =>
  Promise.resolve({ caller: enterOffice(c, config) });

export const identifyStaff: Identify<OfficeVisitor & { staff: StaffAccount }> = async (c, call, services) => {
  const visitor = enterOffice(c, services.config);
  const { token } = visitor.cookie;
  const staff = token ? await resumeStaffSession(services, token, isBackground(c, call)) : undefined;
  if (!staff || (staff.isDemo && !visitor.isLocal)) throw new Refusal('session.required', 'Log in to the back office.');
  if (!(call as StaffCall).roles.includes(staff.role)) {
    throw new Refusal('staff.role_refused', `The role ${staff.role} may not do this.`);
  }
  return { caller: { ...visitor, staff }, account: { id: staff.id, sessionId: staff.id } };
};
