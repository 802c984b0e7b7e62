import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { RULE_BOOK } from '../shared/rule-book.ts';
import { gameOf } from '../shared/rules.ts';

const ENTRY = 'solo-entry';

/** The folders whose games are all solo. */
function soloGames() {
  const entries = Object.entries(RULE_BOOK);
  const shared = entries.filter(([, { kind }]) => kind !== 'solo').map(([id]) => gameOf(id));
  return [...new Set(entries.map(([id]) => gameOf(id)))].filter((name) => !shared.includes(name));
}

function entryFor(root: string, name: string): Plugin {
  const file = (path: string) => JSON.stringify(join(root, path));
  const source = `
    import { ownSource } from ${file('offline/own-source.ts')};
    import ${file('styles/page.css')};
    import { startSoloGame } from ${file('offline/start-solo-game.ts')};
    import { rules } from ${file(`../games/${name}/rules.ts`)};
    import * as view from ${file(`../games/${name}/view/main.ts`)};
    void startSoloGame({ name: ${JSON.stringify(name)}, rules, view, source: ownSource });`;
  return {
    name: 'studio-solo-entry',
    resolveId: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => `\0${ENTRY}` },
    load: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => source },
  };
}

async function bundle({ root, base, build: { target } }: ResolvedConfig, name: string, plugins: Plugin[]) {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    root,
    base,
    publicDir: false,
    plugins: [...plugins, entryFor(root, name)],
    build: {
      write: false,
      target,
      cssCodeSplit: false,
      modulePreload: false,
      // The ordinary build has written the fonts, under the same names.
      assetsInlineLimit: (file) => !file.endsWith('.woff2'),
      rolldownOptions: { input: ENTRY, output: { format: 'iife', strict: true } },
    },
  })) as Rolldown.RolldownOutput;
  const sheet = output.find(({ fileName }) => fileName.endsWith('.css'));
  const [script, style] = [output[0].code, sheet?.type === 'asset' ? sheet.source.toString() : ''];
  if (/<\/script|<!--/i.test(script) || /<\/style/i.test(style)) throw new Error(`${name} cannot be put inside HTML`);
  return { script, style };
}

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** After the ordinary build, writes each solo game as one page that the app can save, and the hashes for its policy. */
export function soloPages(plugins: Plugin[]): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'studio-solo-pages',
    configResolved: (resolved) => void (config = resolved),
    async writeBundle() {
      const { outDir } = config.build;
      const page = readFileSync(join(outDir, 'index.html'), 'utf8')
        .replace(/<script [^>]*><\/script>|<link rel="stylesheet"[^>]*>/g, '')
        .replace(/\n\s+/g, '\n');
      mkdirSync(join(outDir, 'solo'));
      for (const name of soloGames()) {
        const { script, style } = await bundle(config, name, plugins);
        const whole = page
          .replace('</head>', (end) => `<style id="page-style">${style}</style>${end}`)
          .replace(/<\/body>\s*<\/html>\s*$/, (end) => `<script>${script}</script>${end}`);
        writeFileSync(join(outDir, `solo/${name}.html`), whole);
        const hashes = { script: hashOf(script), style: hashOf(style) };
        writeFileSync(join(outDir, `solo/${name}.json`), JSON.stringify(hashes));
      }
    },
  };
}
