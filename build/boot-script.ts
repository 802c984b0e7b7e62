import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const SOURCE = 'src/boot/boot.js';

/** Adds the classic script that must run before the first paint, under a hashed name and without transforming it. */
export function bootScript(): Plugin {
  const source = readFileSync(SOURCE, 'utf8').replace(/^\s*(\/\/.*\n)?/gm, '');
  const fileName = `assets/boot-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`;
  return {
    name: 'lantern:boot-script',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source });
    },
    transformIndexHtml: (html, { server }) =>
      html.replace('<!--brand:head-->', `$&<script src="/${server ? SOURCE : fileName}"></script>`),
  };
}
