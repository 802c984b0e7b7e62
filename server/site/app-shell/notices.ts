import { html, raw } from 'hono/html';
import { textsIn, type Texts } from '#server/platform/texts.ts';
import { languageAttributes, type ShellLanguages } from './languages.ts';

/** What the page says when the app cannot start, by slot. No script can choose a language then, so all are shown. */
export function notices(languages: ShellLanguages) {
  // An untranslated text falls back to English, which is shown once.
  const translations = (write: (i18n: Texts) => string) =>
    languages
      .map((language) => ({
        attributes: raw(languageAttributes(language)),
        text: write(textsIn(language.setting.code)),
      }))
      .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index);

  const paragraphs = (write: (i18n: Texts) => string) =>
    html`${translations(write).map(({ attributes, text }) => html`<p ${attributes}>${text}</p>`)}`;

  const retry = translations((i18n) => i18n._('Retry')).map(
    ({ attributes, text }, index) => html`${index > 0 && ' · '}<span ${attributes}>${text}</span>`,
  );

  return {
    '<!--text:no-script-->': paragraphs((i18n) => i18n._('Please turn on JavaScript to log in and play.')),
    '<!--text:old-browser-->': paragraphs((i18n) =>
      i18n._('This browser is too old. Please update it, or use a recent Chrome or Safari.'),
    ),
    '<!--text:start-failed-->': paragraphs((i18n) => i18n._('The app did not load. Please check your connection.')),
    '<!--text:retry-->': html`${retry}`,
  };
}
