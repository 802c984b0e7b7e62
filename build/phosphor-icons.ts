import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** `import house from 'icon:house'` gives the SVG body of that Phosphor icon, so only the icons in use are shipped. */
export function phosphorIcons(): Plugin {
  const { icons } = createRequire(import.meta.url)('@iconify-json/ph/icons.json') as {
    icons: Record<string, { body: string }>;
  };
  return {
    name: 'lantern:phosphor-icons',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith('icon:') ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith('\0icon:')) return null;
      const name = id.slice('\0icon:'.length);
      const body = icons[name]?.body ?? this.error(`Phosphor has no icon named "${name}"`);
      return `export default ${JSON.stringify(body.replaceAll(' fill="currentColor"', ''))}`;
    },
  };
}
