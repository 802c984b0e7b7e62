import { SETTINGS_ELEMENT_ID, type AppSettings } from '#contract/site/app-settings.ts';
import type { OfficeLanguage } from '#contract/staff/office-language.ts';

/** The brand's name, logo, languages and time zone, which the gateway writes into the page. */
export const site = JSON.parse(document.getElementById(SETTINGS_ELEMENT_ID)?.textContent ?? '') as AppSettings & {
  liveUpdates: boolean;
  officeLanguages: [OfficeLanguage, ...OfficeLanguage[]];
};
