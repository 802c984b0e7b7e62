import { readdirSync } from 'node:fs';
import { relative } from 'node:path';

/**
 * Minifies the names in CSS modules, which every page holds in its styles, its markup and its scripts. A name is the
 * number of its file and its own number there, so the app's build and the renderer's come to the same ones.
 */
export function shortClassNames() {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.module.css'))
    .toSorted();
  const namesByFile = files.map((): string[] => []);
  return (name: string, path: string) => {
    const index = files.indexOf(relative('src', path.replace(/\?.*/, '')));
    const names = namesByFile[index];
    if (!names) throw new Error(`The CSS module ${path} is outside src.`);
    if (!names.includes(name)) names.push(name);
    return `_${index.toString(36).padStart(2, '0')}${names.indexOf(name).toString(36)}`;
  };
}
