import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { firstScreenChunks } from './first-screen.ts';

const PREFIX = '\0icon:';

/** These point along the line of text, so a right-to-left page mirrors them. */
const POINTING = /^(caret-(left|right)|arrow-u-up-left|paper-plane-right|sign-out)/;

const mirrorable = (name: string, body = '') => (POINTING.test(name) ? `<g class="pointing">${body}</g>` : body);

/**
 * `import house from 'icon:house'` gives the SVG body of that Phosphor icon, so only the icons in use are shipped. The
 * first screen's icons go into the HTML as a sprite, so that tiles share one path and the script stays small.
 */
export function phosphorIcons(options = { sprite: true }): Plugin {
  const { icons } = createRequire(import.meta.url)('@iconify-json/ph/icons.json') as {
    icons: Record<string, { body: string }>;
  };
  const bodyOf = (name: string) => icons[name]?.body.replaceAll(' fill="currentColor"', '');
  const sprite: string[] = [];
  let usesSprite = false;
  return {
    name: 'lantern:phosphor-icons',
    enforce: 'pre',
    configResolved: ({ command, build }) => void (usesSprite = options.sprite && command === 'build' && !build.ssr),
    resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      const body = bodyOf(name) ?? this.error(`Phosphor has no icon named "${name}"`);
      // This is a call expression so that the bundler does not inline it. `renderChunk` replaces it once the chunk is
      // known.
      return `export default ${usesSprite ? `/* @__PURE__ */ __ICON__("${name}")` : JSON.stringify(mirrorable(name, body))}`;
    },
    renderChunk(code, chunk, _, { chunks }) {
      if (!usesSprite) return null;
      const isFirst = firstScreenChunks(chunks).some(({ fileName }) => fileName === chunk.fileName);
      const filled = code.replaceAll(/(?:\/\* @__PURE__ \*\/ )?__ICON__\("([\w-]+)"\)/g, (_call, name: string) => {
        if (isFirst && !sprite.includes(name)) sprite.push(name);
        return JSON.stringify(mirrorable(name, isFirst ? `<use href="#i${sprite.indexOf(name)}"/>` : bodyOf(name)));
      });
      return filled === code ? null : { code: filled, map: null };
    },
    transformIndexHtml: {
      order: 'post',
      handler() {
        if (!options.sprite) return [];
        const children = sprite.map((name, index) => `<g id="i${index}">${bodyOf(name)}</g>`).join('');
        return [{ tag: 'svg', attrs: { hidden: true }, children, injectTo: 'body' }];
      },
    },
  };
}
