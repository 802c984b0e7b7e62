import type { Plugin } from 'vite';

/** Records which script holds each language, so that the shell can preload the brand's default. */
export function catalogueIndex(): Plugin {
  return {
    name: 'lantern:catalogue-index',
    generateBundle(_, bundle) {
      const catalogues: Record<string, string> = {};
      for (const file of Object.values(bundle)) {
        const code = file.type === 'chunk' && /([\w-]+)\.po$/.exec(file.facadeModuleId ?? '')?.[1];
        if (code) catalogues[code] = `/${file.fileName}`;
      }
      this.emitFile({ type: 'asset', fileName: 'catalogues.json', source: JSON.stringify(catalogues) });
    },
  };
}
