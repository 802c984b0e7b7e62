import { createHash } from 'node:crypto';
import type { Config } from '#server/platform/config/schema.ts';

const RECAPTCHA = ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/'];

/** What Firebase's phone sign-in and its reCAPTCHA load. The emulator needs none of Google's hosts. */
function firebaseSources({ firebase }: Config) {
  if (!firebase) return { script: [], connect: [], frame: [] };
  if (firebase.emulatorUrl) return { script: [], connect: [firebase.emulatorUrl], frame: [] };
  return {
    script: RECAPTCHA,
    connect: ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com', ...RECAPTCHA],
    frame: [...RECAPTCHA, 'https://recaptcha.google.com/recaptcha/'],
  };
}

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

const hashesOf = (page: string, tag: 'script' | 'style') =>
  [...page.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, 'g'))].map(([, source = '']) => hashOf(source));

/** Allows the `style` attributes that React has written into a page, and no others. An operator's HTML keeps none. */
export function allowStyleAttributes(policy: string, markup: string) {
  const styles = new Set([...markup.matchAll(/<[^>]* style="([^"&]*)"/g)].map(([, style = '']) => hashOf(style)));
  return styles.size > 0 ? policy.replace('style-src', ['style-src', "'unsafe-hashes'", ...styles].join(' ')) : policy;
}

/** The header's form of a policy. */
export const withoutFraming = (policy: string) => `${policy}; frame-ancestors 'none'`;

/** The page's policy. `frame-ancestors` is left to the header, since a `<meta>` may not carry it. */
export function contentSecurityPolicy(config: Config, page: string): string {
  const gateway = config.site.gatewayUrl ? [config.site.gatewayUrl] : [];
  const imageOrigins = new Set([...gateway, ...config.site.imageOrigins, ...config.site.imageCDNs]);
  const framed = Object.values(config.games.providers).filter(({ frame }) => frame !== 'none');
  const frameOrigins = new Set([
    ...gateway,
    ...framed.flatMap((provider) => [new URL(provider.launchUrl).origin, ...provider.frameOrigins]),
  ]);
  const firebase = firebaseSources(config);
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...hashesOf(page, 'script'), ...firebase.script],
    'style-src': ["'self'", ...hashesOf(page, 'style')],
    'img-src': ["'self'", 'data:', ...imageOrigins],
    'media-src': ["'self'", ...imageOrigins],
    'font-src': ["'self'"],
    'connect-src': ["'self'", ...imageOrigins, ...firebase.connect],
    'manifest-src': ["'self'"],
    'worker-src': ["'self'"],
    'frame-src': ["'self'", ...frameOrigins, ...firebase.frame],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
