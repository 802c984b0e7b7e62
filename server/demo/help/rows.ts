import { articleRows, HELP_ARTICLES } from '#server/bundled/help/articles.ts';
import { POLICIES } from './policies.ts';

export const demoHelp = () => [...HELP_ARTICLES, ...POLICIES].flatMap((article) => articleRows(article, 'demo-'));
