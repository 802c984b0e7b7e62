import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const languageOf = (moduleId: string | null | undefined) => /([\w-]+)\/app\.po$/.exec(moduleId ?? '')?.[1];

/** Names a catalogue's script after its language, since every catalogue's file is called `app.po`. The first scripts list every name, so hashes are short. */
export const chunkFileNames = ({ facadeModuleId }: Rolldown.PreRenderedChunk) =>
  `assets/${languageOf(facadeModuleId) ?? '[name]'}-[hash:7].js`;

function routeIdOf(moduleId: string) {
  const [file = '', split] = moduleId.split('?tsr-split');
  return split && /createFileRoute\('([^']+)'/.exec(readFileSync(file, 'utf8'))?.[1];
}

/** The fonts of a language's own script. All languages use the basic Latin ones. */
const FONT_SUBSETS: Record<string, string> = { th: 'thai' };

function fontsOf(language: string, fileNames: string[]) {
  const subsets = new Set(['basic', FONT_SUBSETS[language] ?? 'basic']);
  const subsetOf = (name: string) => /anuphan-(\w+)-.*\.woff2$/.exec(name)?.[1] ?? '';
  return fileNames.filter((name) => subsets.has(subsetOf(name))).map((name) => `/${name}`);
}

/** Records the files that each language and each route needs besides the entry's, so that a page can preload them. */
export function pageScripts(): Plugin {
  return {
    name: 'lantern:page-scripts',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      function withImports(roots: Rolldown.OutputChunk[]) {
        const found = new Set(roots.map(({ fileName }) => fileName));
        for (const name of found) {
          for (const imported of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) found.add(imported);
        }
        return [...found].map((name) => `/${name}`);
      }
      const entry = `/${chunks.find(({ isEntry }) => isEntry)?.fileName}`;
      const catalogues: Record<string, string> = {};
      const fonts: Record<string, string[]> = {};
      const routes: Record<string, string[]> = {};
      for (const chunk of chunks) {
        const language = languageOf(chunk.facadeModuleId);
        if (language) {
          catalogues[language] = `/${chunk.fileName}`;
          fonts[language] = fontsOf(language, Object.keys(bundle));
        }
        for (const id of [...chunk.moduleIds, chunk.facadeModuleId ?? ''].map(routeIdOf)) {
          if (id && !chunk.isEntry) routes[id] = withImports([chunk]).filter((url) => url !== entry);
        }
      }
      this.emitFile({ type: 'asset', fileName: 'scripts.json', source: JSON.stringify({ catalogues, fonts, routes }) });
    },
  };
}
