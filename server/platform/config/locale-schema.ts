import * as v from 'valibot';
import { FilePath, Language, line } from './values.ts';

const LanguageSettings = v.strictObject({
  name: v.optional(line(40)),
  direction: v.optional(v.picklist(['ltr', 'rtl'], 'expected "ltr" or "rtl"')),
  font: v.optional(FilePath),
});

export const LocaleSettings = v.strictObject({
  /** Holds one folder of `.po` files for each language. */
  folder: v.optional(FilePath, 'translations'),
  languages: v.optional(v.record(Language, LanguageSettings), {}),
});
