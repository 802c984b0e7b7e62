import type { Plugin } from 'vite';
import { loadConfig } from '../server/platform/config/load-config.ts';
import { brandIdentity } from '../server/site/app-shell/identity.ts';
import { shellLanguages } from '../server/site/app-shell/languages.ts';
import { brandTemplate, shellPage } from '../server/site/app-shell/page.ts';

/** Brands the page in development. It gets no CSP, since hot reload needs inline scripts. */
export function devBrand(): Plugin {
  return {
    name: 'lantern:dev-brand',
    apply: 'serve',
    transformIndexHtml: {
      order: 'post',
      async handler(html) {
        const config = loadConfig(process.env.LANTERN_CONFIG);
        const languages = shellLanguages(config);
        const page = await brandTemplate(html, config, await brandIdentity(config.brand), languages);
        return shellPage(page, config, languages[0]);
      },
    },
  };
}
