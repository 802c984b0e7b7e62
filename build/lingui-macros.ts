import { transformAsync } from '@babel/core';
import type { Plugin } from 'vite';

/** Expands Lingui's macros with Babel 7. The ready-made Babel plugin for Rolldown needs Node 22. */
export function linguiMacros(): Plugin {
  // The studio builds the same files once for each solo game.
  const expanded = new Map<string, ReturnType<typeof transformAsync>>();
  return {
    name: 'lantern:lingui-macros',
    enforce: 'pre',
    transform: {
      filter: { id: /\/(src|office|studio)\/.*\.tsx?(\?|$)/, code: /@lingui\/\w+\/macro/ },
      async handler(code, id) {
        const expanding =
          expanded.get(id + code) ??
          transformAsync(code, {
            filename: id.split('?')[0],
            babelrc: false,
            configFile: false,
            sourceMaps: true,
            parserOpts: { plugins: ['typescript', 'jsx'] },
            plugins: ['@lingui/babel-plugin-lingui-macro'],
          });
        expanded.set(id + code, expanding);
        const result = await expanding;
        return result?.code ? { code: result.code, map: result.map } : null;
      },
    },
  };
}
