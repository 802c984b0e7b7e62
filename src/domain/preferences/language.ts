import { secondsInYear } from 'date-fns/constants';
import * as v from 'valibot';
import { i18n, type Messages } from '@lingui/core';
import type { AppLanguage } from '#contract/site/app-settings.ts';
import { LANGUAGE_COOKIE } from '#contract/site/public-pages.ts';
import { languageAtom } from '#src/data/context.ts';
import { store } from '#src/lib/store.ts';
import { pageState } from '#src/platform/page-state.ts';
import { settings } from '#src/platform/settings.ts';
import { tabChannel } from '#src/platform/tabs.ts';
import { deviceStorage } from '#src/platform/web-storage.ts';

type Catalogue = { messages: Messages };

const catalogues = import.meta.glob<Catalogue>('../../../locales/*/app.po');
const tabs = tabChannel('language', v.string());

export const findEnabledLanguage = (code: string | null | undefined) =>
  settings.languages.find((language) => language.code === code?.toLowerCase());

export const savedLanguage = () => findEnabledLanguage(deviceStorage.get('language'));

/** The gateway renders pages in this language. Safari drops such a cookie after a week, so each start renews it. */
function setLanguageCookie({ code }: AppLanguage) {
  try {
    document.cookie = `${LANGUAGE_COOKIE}=${code}; Path=/; Max-Age=${secondsInYear}; SameSite=Lax`;
  } catch {
    // Where cookies are blocked, the app changes the language once it has started.
  }
}

/** A language that the build lacks gets English. */
export const loadBuiltInCatalogue = (code: string) =>
  (catalogues[`../../../locales/${code}/app.po`] ?? catalogues['../../../locales/en/app.po'])?.();

const loadCatalogue = ({ code, catalogueUrl }: AppLanguage) =>
  catalogueUrl ? (import(/* @vite-ignore */ catalogueUrl) as Promise<Catalogue>) : loadBuiltInCatalogue(code);

export function showLanguage(language: AppLanguage, messages: Messages) {
  store.set(languageAtom, language);
  // Amounts, clocks and codes have the digits 0 to 9 in every language, so the numbers in texts do too.
  i18n.loadAndActivate({ locale: language.tag, locales: [`${language.tag}-u-nu-latn`], messages });
}

let requestedLanguage: AppLanguage | undefined;

async function activate(language: AppLanguage): Promise<void> {
  requestedLanguage = language;
  const messages = (await loadCatalogue(language))?.messages;
  if (!messages || requestedLanguage !== language || i18n.locale === language.tag) return;
  showLanguage(language, messages);
  document.documentElement.lang = language.tag;
  document.dir = language.dir ?? 'ltr';
}

/** Rejects when the catalogue cannot be loaded, and leaves the language as it was. */
export async function chooseLanguage(language: AppLanguage) {
  await activate(language);
  deviceStorage.set('language', language.code);
  setLanguageCookie(language);
  tabs.send(language.code);
}

/** A page from the gateway is hydrated in the language that it came in. */
export const activatePageLanguage = (code: string) => activate(findEnabledLanguage(code) ?? settings.languages[0]);

function isRevisit() {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload' || navigation?.type === 'back_forward';
}

/**
 * Picks the language: `?lang=`, then the saved choice, then the brand's default. Requests can use it before this
 * resolves. After a reload or Back the saved choice comes first, because it is newer than the link.
 */
export function startLanguage(): Promise<void> {
  tabs.listen((code) => {
    const language = findEnabledLanguage(code);
    if (language) activate(language).catch(() => undefined);
  });
  const saved = savedLanguage();
  const linked =
    saved && isRevisit() ? undefined : findEnabledLanguage(new URLSearchParams(location.search).get('lang'));
  // The page's language may come from a cookie that has outlasted the saved choice.
  const language = linked ?? saved ?? findEnabledLanguage(pageState?.language) ?? settings.languages[0];
  if (saved) setLanguageCookie(saved);
  if (!pageState) store.set(languageAtom, language);
  return linked ? chooseLanguage(linked) : activate(language);
}
