import type { HelpEntry } from '#contract/help.ts';

export interface HelpQuery {
  tag?: string;
  /** The entry's index, and the sub-entry's. Both count from 0. */
  i?: string;
  c?: string;
}

const at = <Item>(items: Item[], index = '') => (/^\d+$/.test(index) ? items[Number(index)] : undefined);

/** The entry and the sub-entry that an address names. A tag that exists wins over an index. */
export function findArticle(entries: HelpEntry[], { tag, i, c }: HelpQuery) {
  const isTagged = (article: { tag: string }) => Boolean(tag) && article.tag === tag;
  const entry = entries.find(isTagged) ?? entries.find(({ children }) => children.some(isTagged)) ?? at(entries, i);
  return { entry, child: entry && (entry.children.find(isTagged) ?? at(entry.children, c)) };
}
