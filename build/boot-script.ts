import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const SOURCES = ['src/boot/boot.js', 'src/boot/head-start.js'];

/** The paths that people arrive at, and the chunks that each needs beside the first ones. */
const CHUNKS_BY_PATHS = {
  '^/m/(login|register|forget|agent)$': ['access'],
  '^/m/(activity|notice|help)': ['content', 'sanitise'],
  '^/m/download$': ['install'],
  '^/m/(.+-games|e?lott|bingo|jackpots|inHouse|cockfight|gameCenter|provider)$': ['lists'],
};

function preloads(bundle: Rolldown.OutputBundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  function filesOf(isRoot: (chunk: Rolldown.OutputChunk) => boolean) {
    const found = new Set(chunks.filter(isRoot));
    for (const { imports } of found) for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
    return [...found].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
  }
  const first = filesOf(({ isEntry }) => isEntry);
  const urls = (files: string[]) => files.filter((file) => !first.includes(file)).map((file) => `/${file}`);
  const areas = Object.entries(CHUNKS_BY_PATHS).map(([paths, names]) => [
    paths,
    urls(filesOf(({ name }) => names.includes(name))),
  ]);
  const texts = chunks.flatMap(({ facadeModuleId, fileName }) => {
    const code = /([\w-]+)\.po$/.exec(facadeModuleId ?? '')?.[1];
    return code ? [[code, `/${fileName}`]] : [];
  });
  const fonts = urls(Object.keys(bundle).filter((name) => name.endsWith('.woff2')));
  return JSON.stringify({
    areas: Object.fromEntries(areas) as object,
    texts: Object.fromEntries(texts) as object,
    fonts,
  });
}

/** Adds the classic script that must run before the first paint, under a hashed name and without transforming it. */
export function bootScript(): Plugin {
  const source = SOURCES.map((file) => readFileSync(file, 'utf8').replace(/^\s*(\/\/.*\n)?/gm, '')).join('');
  const fileName = `assets/boot-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
  return {
    name: 'lantern:boot-script',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml(html, { bundle }) {
      const tags = bundle
        ? `<script type="application/json" id="preloads">${preloads(bundle)}</script><script src="/${fileName}"></script>`
        : `<script src="/${SOURCES[0]}"></script>`;
      return html.replace('<!--brand:head-->', (slot) => slot + tags);
    },
  };
}
