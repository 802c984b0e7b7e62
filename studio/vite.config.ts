import { fileURLToPath } from 'node:url';
import phosphor from '@iconify-json/ph/icons.json' with { type: 'json' };
import { defineConfig, type Plugin } from 'vite';
import { linguiMacros } from '../build/lingui-macros.ts';
import { soloPages } from './build/solo-pages.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Turns `<i data-icon="name"></i>` into that Phosphor icon, so that the page ships only those it shows. */
function inlineIcons(): Plugin {
  const icons: Record<string, { body: string }> = phosphor.icons;
  return {
    name: 'studio-inline-icons',
    transformIndexHtml: (html) =>
      html.replaceAll(/<i data-icon="([\w-]+)"><\/i>/g, (_, name: string) => {
        const icon = icons[name];
        if (!icon) throw new Error(`Phosphor has no icon named ${name}`);
        return `<svg class="icon" viewBox="0 0 256 256" aria-hidden="true">${icon.body}</svg>`;
      }),
  };
}

const macros = linguiMacros();

export default defineConfig({
  root: here('page'),
  base: '/studio/',
  plugins: [macros, inlineIcons(), soloPages([macros])],
  build: {
    outDir: here('../dist/studio'),
    emptyOutDir: true,
    target: ['chrome90', 'safari15.4'],
    // The page's policy allows no `data:` URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    // The test of each game's size reads it.
    manifest: true,
  },
});
