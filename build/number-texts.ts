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
  return {
    name: 'lantern:number-texts',
    apply: 'build',
    transform: {
      filter: { id: /\/app\.po$/ },
      async handler(_code, file) {
        const locale = file.split('/').at(-2) ?? '';
        const { messages = {} } = (await catalogue?.getTranslations(locale, { sourceLocale, fallbackLocales })) ?? {};
        const { source } = createCompiledCatalog(locale, messages, { namespace: 'json' });
        const compiled = (JSON.parse(source) as { messages: Record<string, unknown> }).messages;
        return `export const messages = ${JSON.stringify(ids.map((id) => compiled[id]))};`;
      },
    },
    renderChunk: (code) =>
      code.replaceAll(/\bid: "([\w+/-]{6})"/g, (property, id: string) =>
        ids.includes(id) ? `id: "${ids.indexOf(id)}"` : property,
      ),
  };
}
