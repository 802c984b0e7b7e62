import { createHash } from 'node:crypto';
import type { Config } from '../config/schema.ts';

/** The page's policy. `frame-ancestors` is left to the header, since a `<meta>` may not carry it. */
export function contentSecurityPolicy({ site }: Config, themeCss: string): string {
  const themeHash = createHash('sha256').update(themeCss).digest('base64');
  const directives = {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'style-src': ["'self'", `'sha256-${themeHash}'`],
    'img-src': ["'self'", 'data:', ...site.imageOrigins],
    'font-src': ["'self'"],
    'connect-src': ["'self'", ...site.imageOrigins],
    'manifest-src': ["'self'"],
    'worker-src': ["'self'"],
    'frame-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ')}`)
    .join('; ');
}
