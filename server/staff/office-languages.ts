import type { OfficeLanguage } from '#contract/staff/office-language.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { FOR_EVER } from '#server/platform/http/cache-control.ts';
import { memoryFile } from '#server/platform/http/memory-file.ts';
import { siteLanguages } from '#server/platform/languages/site-languages.ts';
import { sha256 } from '#server/platform/tokens.ts';

/** The languages that the office offers, and their files by address. An address changes with its file. */
export function officeLanguages(config: Config) {
  const files = new Map<string, ReturnType<typeof memoryFile>>();
  function serve(name: string, body: Buffer) {
    const url = `/office/languages/${name}`;
    files.set(url, memoryFile(url, body, { 'Cache-Control': FOR_EVER }));
    return url;
  }
  const languages = siteLanguages(config).map(({ code, name, direction, font, messages }): OfficeLanguage => {
    const texts = JSON.stringify(messages.office);
    const hash = sha256(texts).slice(0, 10);
    const textsUrl = texts === '{}' ? undefined : serve(`${code}-${hash}.json`, Buffer.from(texts));
    return { code, name, direction, textsUrl, fontUrl: font && serve(font.fileName, font.body) };
  });
  return { languages, files };
}
