/** A language that staff can choose. The gateway writes the list into the office's page. */
export interface OfficeLanguage {
  code: string;
  /** In its own script. */
  name: string;
  direction: 'ltr' | 'rtl';
  /** The operator's compiled texts as JSON, to lay over the built-in catalogue, or else over the English one. */
  textsUrl?: string;
  fontUrl?: string;
}
