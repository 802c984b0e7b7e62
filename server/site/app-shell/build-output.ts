import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '#server/platform/operator-error.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { VERSION } from '#server/platform/version.ts';

/** The build's unbranded files, from which the app shell is made. */
export interface BuildOutput {
  html: string;
  worker: string;
  /** The version and a hash of the build, as in `1.2.0+3f9a1c2e`. */
  release: string;
  /** The script of each language's catalogue. */
  catalogues: Record<string, string>;
  /** The fonts that each language's pages use. */
  fonts: Record<string, string[]>;
  /** By route id, the scripts that it needs besides the entry's. */
  routes: Record<string, string[]>;
  /** The app knows a text by its place in `ids`, and each built-in catalogue is a list in that order. */
  readTexts: () => { ids: string[]; catalogues: Record<string, unknown[]> };
}

export function readBuildOutput(distDir: string): BuildOutput {
  const read = (name: string) => readFileSync(join(distDir, 'shell', name), 'utf8');
  const readTexts = () => JSON.parse(read('texts.json')) as ReturnType<BuildOutput['readTexts']>;
  try {
    const scripts = JSON.parse(read('scripts.json')) as Pick<BuildOutput, 'catalogues' | 'fonts' | 'routes'>;
    const [html, worker] = [read('index.html'), read('sw.js')];
    return { html, worker, release: `${VERSION}+${sha256(html + worker).slice(0, 8)}`, readTexts, ...scripts };
  } catch {
    throw new OperatorError(`The app is not built in ${distDir}. Run "npm run build".`);
  }
}
