import type { Messages } from '@lingui/core';

/** A language that the site adds to the studio's own, or in which it changes some texts. */
export interface StudioLanguage {
  code: string;
  direction: 'ltr' | 'rtl';
  /** Compiled, by Lingui's id. They go over the studio's catalogue of that language, or else over its English one. */
  messages: Messages;
  font?: { fileName: string; contentType: string; body: Uint8Array };
}
