import { i18n, type Messages } from '@lingui/core';
import ky from 'ky';
import type { OfficeLanguage } from '#contract/staff/office-language.ts';
import { addCalendarNames } from './calendar-names.ts';
import { site } from './site.ts';

const STORAGE_KEY = 'office-language';
const catalogues = import.meta.glob<{ messages: Messages }>('../../locales/*/office.po');
const catalogueOf = (code: string) => catalogues[`../../locales/${code}/office.po`];

/** It comes first in the theme's list of fonts, and exists only while a language that brings one is chosen. */
export const LANGUAGE_FONT = 'Language';
let languageFont: FontFace | undefined;

/** Staff may read a language that the site does not offer to its members. */
export const LANGUAGES = site.officeLanguages;

const languageOf = (wanted: string | null) => LANGUAGES.find(({ code }) => code === wanted);

export const directionOf = (code: string) => languageOf(code)?.direction ?? 'ltr';

function activate({ code, direction, fontUrl }: OfficeLanguage, messages: Messages) {
  if (languageFont) document.fonts.delete(languageFont);
  languageFont = fontUrl ? new FontFace(LANGUAGE_FONT, `url(${fontUrl})`, { display: 'swap' }) : undefined;
  if (languageFont) document.fonts.add(languageFont);
  addCalendarNames(code);
  Object.assign(document.documentElement, { lang: code, dir: direction });
  i18n.loadAndActivate({ locale: code, messages });
}

const builtInTexts = async (code: string) => (await (catalogueOf(code) ?? catalogueOf('en'))?.())?.messages;
const operatorTexts = async ({ textsUrl }: OfficeLanguage) =>
  textsUrl ? ky(textsUrl, { retry: 0 }).json<Messages>() : {};

/** Rejects, and changes nothing, if the language's texts cannot be fetched. */
export async function switchLanguage(code: string) {
  const language = languageOf(code);
  if (!language) return;
  const [builtIn, own] = await Promise.all([builtInTexts(code), operatorTexts(language)]);
  activate(language, { ...builtIn, ...own });
  localStorage.setItem(STORAGE_KEY, code);
}

/** The office opens even if the operator's texts do not arrive. */
export async function startLanguage() {
  const browser = navigator.language.toLowerCase();
  const wanted = [localStorage.getItem(STORAGE_KEY), browser, browser.replace(/-.*/, ''), site.languages[0].code];
  const language = wanted.map(languageOf).find(Boolean) ?? LANGUAGES[0];
  const [builtIn, own] = await Promise.all([builtInTexts(language.code), operatorTexts(language).catch(console.warn)]);
  activate(language, { ...builtIn, ...own });
}
