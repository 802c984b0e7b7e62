import type { Texts } from '#server/platform/texts.ts';

// Windows ignores case in names, and macOS stores them decomposed.
const partsOf = (path: string) =>
  path
    .normalize()
    .toLowerCase()
    .split(/[\\/]/)
    .filter((part) => !/^\.{0,2}$/.test(part));

/** One path is the end of the other, as `gate.png` is of `covers/gate.png`. */
const endAlike = (a: string[], b: string[]): boolean =>
  a.length > b.length ? endAlike(b, a) : a.join('/') === b.slice(b.length - a.length).join('/');

/**
 * Returns a function that finds the uploaded picture which a row names. A browser tells a file's folders only from the
 * dropped one down, so paths are compared from their ends. It throws where that leaves a doubt.
 */
export function pictureFinder(uploaded: string[], i18n: Texts) {
  const byFileName = new Map<string | undefined, string[]>();
  for (const path of uploaded) {
    const fileName = partsOf(path).at(-1);
    byFileName.set(fileName, [...(byFileName.get(fileName) ?? []), path]);
  }
  const namedAs = new Map<string, string[]>();

  return (name: string) => {
    const parts = partsOf(name);
    const alike = (byFileName.get(parts.at(-1)) ?? []).filter((path) => endAlike(partsOf(path), parts));
    const exact = alike.filter((path) => partsOf(path).length === parts.length);
    const [found, other] = exact.length > 0 ? exact : alike;
    if (!found) throw new Error(i18n._('it is not among the pictures that were added'));
    if (other) throw new Error(i18n._('it could be {found} or {other}', { found, other }));
    const earlier = namedAs.get(found) ?? parts;
    if (!endAlike(earlier, parts)) {
      throw new Error(i18n._('a picture in another folder has the same name, so add the folders that hold them'));
    }
    namedAs.set(found, parts.length > earlier.length ? parts : earlier);
    return found;
  };
}
