import type { Localized } from '#server/platform/localized.ts';

export interface Article {
  tag: string;
  title: Localized;
  content: Localized;
  inFooter?: boolean;
  children?: Article[];
}
