import type { Article } from './article.ts';
import { PLAYING } from './playing.ts';
import { POLICIES } from './policies.ts';
import { USING_THE_APP } from './using-the-app.ts';

const row = ({ tag, title, content, inFooter = false }: Article, parent?: Article) => ({
  id: `demo-${tag}`,
  parentId: parent ? `demo-${parent.tag}` : null,
  tag,
  title,
  content,
  inFooter,
});

export const demoHelp = () =>
  [...USING_THE_APP, ...PLAYING, ...POLICIES].flatMap((article) => [
    row(article),
    ...(article.children ?? []).map((child) => row(child, article)),
  ]);
