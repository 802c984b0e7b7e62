import { rolldown } from 'rolldown';
import { minify } from 'terser';
import type { Plugin, Rolldown } from 'vite';

/** The chunks that every start runs, in order, and the global in which each leaves its exports. */
const GLOBALS: Record<string, string> = { libraries: 'lanternLibraries', index: 'lanternApp' };
/** How the bundler writes an export that is assigned again. */
const CHANGING_EXPORT = /Object\.defineProperty\(exports, "[\w$]+", \{\s*enumerable: true,\s*get/;

/** Bundles a finished chunk and its static imports into a classic script. */
async function asClassicScript({ name, fileName }: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle) {
  const build = await rolldown({
    input: fileName,
    // Vite's loader of chunks needs neither, since their addresses start at the root.
    transform: { define: { 'import.meta.resolve': 'undefined', 'import.meta.url': 'location.href' } },
    plugins: [
      {
        name: 'finished-chunks',
        resolveDynamicImport: () => false,
        resolveId: (source) => source.replace(/^\.\//, 'assets/'),
        load: (id) => (bundle[id]?.type === 'chunk' ? bundle[id].code : null),
      },
    ],
  });
  const { output } = await build.generate({
    format: 'iife',
    name: GLOBALS[name],
    strict: true,
    generatedCode: { symbols: false },
  });
  await build.close();
  // Other chunks take each export once, so they would miss a later assignment.
  if (CHANGING_EXPORT.test(output[0].code))
    throw new Error(`The chunk "${name}" exports a variable that changes. Export a function that reads it.`);
  return (await minify(output[0].code, { ecma: 2020, compress: { passes: 2 } })).code ?? '';
}

/** A minified export's name may be a keyword, which cannot name a variable. */
const KEYWORDS = ['do', 'if', 'in'];

function exportsOfGlobal(global: string, names: string[]) {
  const plain = names.filter((name) => !KEYWORDS.includes(name));
  const renamed = names
    .filter((name) => KEYWORDS.includes(name))
    .map((name) => `const _${name}=${global}.${name};export{_${name} as ${name}};`);
  return `export const{${plain.join()}}=${global};${renamed.join('')}`;
}

/**
 * Ships the first chunks as classic scripts, and leaves in each only a module that exports the same again. Chromium
 * keeps compiled code for a classic script that the worker saved, but compiles a module from the worker at every start.
 */
export function classicScripts(): Plugin {
  return {
    name: 'lantern:classic-scripts',
    apply: 'build',
    // A chunk's hash is made before its code is replaced.
    augmentChunkHash: ({ name }) => GLOBALS[name],
    generateBundle: {
      // Vite first has to write the page, and the lists of files that each dynamic import preloads.
      order: 'post',
      async handler(_, bundle) {
        let tags = '';
        for (const [name, global] of Object.entries(GLOBALS)) {
          const chunk = Object.values(bundle).find((file) => file.name === name);
          if (chunk?.type !== 'chunk') throw new Error(`The build has no chunk named "${name}".`);
          const source = await asClassicScript(chunk, bundle);
          const script = this.getFileName(this.emitFile({ type: 'asset', name: `classic-${name}.js`, source }));
          tags += `<script defer fetchpriority="high" src="/${script}"></script>`;
          chunk.code = exportsOfGlobal(global, chunk.exports);
        }
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The build has no page.');
        // Deferred scripts and modules run in the page's order. The entry's module no longer imports anything.
        page.source = String(page.source)
          .replaceAll(/<link rel="modulepreload"[^>]+>/g, '')
          .replace('<script type="module"', (entry) => tags + entry);
      },
    },
  };
}
