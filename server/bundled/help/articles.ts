import type { Article } from './article.ts';
import { PLAYING } from './playing.ts';
import { SAFER_PLAY } from './safer-play.ts';
import { USING_THE_APP } from './using-the-app.ts';

/** The help that holds for any site, so it names no brand and no amount that a setting decides. */
export const HELP_ARTICLES = [...USING_THE_APP, ...PLAYING, SAFER_PLAY];

/** An article and those under it as table rows. Each id is the prefix and the tag. */
export function articleRows(top: Article, idPrefix = '') {
  const row = ({ tag, title, content, inFooter = false }: Article, parent?: Article) => ({
    id: idPrefix + tag,
    parentId: parent ? idPrefix + parent.tag : null,
    tag,
    title,
    content,
    inFooter,
  });
  return [row(top), ...(top.children ?? []).map((child) => row(child, top))];
}
