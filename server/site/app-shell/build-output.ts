import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '#server/platform/operator-error.ts';

/** The build's unbranded files, from which the app shell is made. */
export interface BuildOutput {
  html: string;
  worker: string;
  /** The script of each language's catalogue. */
  catalogues: Record<string, string>;
  /** The fonts that each language's pages use. */
  fonts: Record<string, string[]>;
  /** By route id, the scripts that it needs besides the entry's. */
  routes: Record<string, string[]>;
}

export function readBuildOutput(distDir: string): BuildOutput {
  const read = (name: string) => readFileSync(join(distDir, 'shell', name), 'utf8');
  try {
    const scripts = JSON.parse(read('scripts.json')) as Pick<BuildOutput, 'catalogues' | 'fonts' | 'routes'>;
    return { html: read('index.html'), worker: read('sw.js'), ...scripts };
  } catch {
    throw new OperatorError(`The app is not built in ${distDir}. Run "npm run build".`);
  }
}
