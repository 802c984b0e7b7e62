import { isIP } from 'node:net';
import type { Config } from '#server/platform/config/schema.ts';
import type { Visit } from '#server/platform/http/visit.ts';

/** The host name that passkeys belong to on a page at this origin. There is none where they may not be used. */
export type HostAt = (origin: string) => string | undefined;

const isUnder = (hostname: string, parent: string) => `.${hostname}`.endsWith(`.${parent}`);

/** Browsers allow WebAuthn only under a host name, and over HTTPS unless that name is `localhost`. */
export function webAuthnUrl(origin: string) {
  const url = URL.parse(origin);
  if (url?.origin !== origin || isIP(url.hostname) || url.hostname.startsWith('[')) return undefined;
  return url.protocol === 'https:' || isUnder(url.hostname, 'localhost') ? url : undefined;
}

/** For a site that has not been told its address. A proxy may have ended TLS, so the scheme is not compared. */
export const requestedHost =
  (visit: Visit): HostAt =>
  (origin) => {
    const url = webAuthnUrl(origin);
    return url && url.host === URL.parse(visit.origin)?.host ? url.hostname : undefined;
  };

/** The origins as a browser writes them, which is in lower case and without a default port. */
export const asOrigins = (addresses: string[]) => addresses.flatMap((address) => URL.parse(address)?.origin ?? []);

/** Where members may use passkeys. An empty list means any address at which the gateway is reached. */
export const passkeyOrigins = ({ site }: Config) => asOrigins(site.publicUrl ? [site.publicUrl, ...site.domains] : []);

/** An address under the main one, such as its `www`, shares the main one's passkeys. */
export function lobbyHost({ config, visit }: { config: Config; visit: Visit }): HostAt {
  const origins = passkeyOrigins(config);
  const main = URL.parse(origins[0] ?? '')?.hostname;
  if (!main) return requestedHost(visit);
  return (origin) => {
    const url = origins.includes(origin) ? webAuthnUrl(origin) : undefined;
    return url && (isUnder(url.hostname, main) ? main : url.hostname);
  };
}
