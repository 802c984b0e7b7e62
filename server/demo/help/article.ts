import type { Localized } from '../../localized.ts';

export interface Article {
  tag: string;
  title: Localized;
  content: Localized;
  inFooter?: boolean;
  children?: Article[];
}
