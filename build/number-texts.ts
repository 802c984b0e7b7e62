import { createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import type { Plugin } from 'vite';

/**
 * Minifies the ids of the app's texts. Lingui's ids are hashes, which do not compress and are a third of a catalogue's
 * download. So each text is numbered, and a catalogue is a list.
 */
export async function numberTexts(): Promise<Plugin> {
  const config = getConfig();
  const { sourceLocale = 'en', fallbackLocales = {} } = config;
  const catalogue = (await getCatalogs(config)).find(({ name }) => name === 'app');
  // Thai is the largest catalogue, and compresses best with like texts side by side.
  const thai = (await catalogue?.read('th')) ?? {};
  const thaiOf = (id: string) => thai[id]?.translation ?? '';
  const ids = Object.keys((await catalogue?.read(sourceLocale)) ?? {}).toSorted((a, b) =>
    Buffer.compare(Buffer.from(thaiOf(a)), Buffer.from(thaiOf(b))),
  );
  const catalogues: Record<string, unknown[]> = {};
  for (const locale of config.locales) {
    const { messages = {} } = (await catalogue?.getTranslations(locale, { sourceLocale, fallbackLocales })) ?? {};
    const { source } = createCompiledCatalog(locale, messages, { namespace: 'json' });
    const compiled = (JSON.parse(source) as { messages: Record<string, unknown> }).messages;
    catalogues[locale] = ids.map((id) => compiled[id]);
  }
  return {
    name: 'lantern:number-texts',
    apply: 'build',
    transform: {
      filter: { id: /\/app\.po$/ },
      handler: (_code, file) => `export const messages = ${JSON.stringify(catalogues[file.split('/').at(-2) ?? ''])};`,
    },
    generateBundle() {
      // The gateway makes the catalogues with an operator's texts from this.
      this.emitFile({ type: 'asset', fileName: 'texts.json', source: JSON.stringify({ ids, catalogues }) });
    },
    renderChunk: (code) =>
      code.replaceAll(/\bid: "([\w+/-]{6})"/g, (property, id: string) =>
        ids.includes(id) ? `id: "${ids.indexOf(id)}"` : property,
      ),
  };
}
