import { isDeepStrictEqual } from 'node:util';
import { defaultDescription } from '../config/brand-schema.ts';
import type { Config } from '../config/schema.ts';
import { setOperatorTexts } from '../texts.ts';
import { siteLanguages } from './site-languages.ts';

/** Has this process write its messages with the operator's texts. A description that was left out is one of them. */
export function applyTranslations(config: Config): Config {
  const hasOwnDescription = !isDeepStrictEqual(config.brand.description, defaultDescription());
  setOperatorTexts(Object.fromEntries(siteLanguages(config).map(({ code, messages }) => [code, messages.gateway])));
  return hasOwnDescription ? config : { ...config, brand: { ...config.brand, description: defaultDescription() } };
}
