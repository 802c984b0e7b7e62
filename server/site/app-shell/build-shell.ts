import { APP_ICON_PATH, type AppSettings, type WorkerSettings } from '#contract/site/app-settings.ts';
import type { Config } from '#server/platform/config/schema.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { BuildOutput } from './build-output.ts';
import { contentSecurityPolicy } from './content-security-policy.ts';
import { brandIdentity, type BrandIdentity } from './identity.ts';
import { shellLanguages, type ShellLanguages } from './languages.ts';
import { webManifest } from './manifest.ts';
import { appSettings, brandTemplate, shellPage } from './page.ts';
import { RESET_WORKER } from './reset-worker.ts';

export interface Shell {
  /** The files, by URL path. */
  files: Map<string, Buffer>;
  csp: string;
  /** What the public pages are made from. */
  template: string;
  settings: AppSettings;
  languages: ShellLanguages;
  build: BuildOutput;
  manifest: (affiliateCode?: string) => string;
  /** The home-screen icon of iOS. */
  appleIcon: Buffer;
}

export const PAGE_PATH = '/index.html';
export const MANIFEST_PATH = '/manifest.webmanifest';

/** Turns the settings into every file that depends on them: page, manifest, icons and the worker. */
export async function buildShell(config: Config, build: BuildOutput, drawn?: BrandIdentity): Promise<Shell> {
  const languages = shellLanguages(config, build);
  const identity = drawn ?? (await brandIdentity(config.brand));
  const template = await brandTemplate(build.html, config, identity, languages, build.release);
  const csp = contentSecurityPolicy(config, template);
  const { logo, favicon, hero, icon192, appleIcon } = identity.pictures;

  const { screenshots } = identity;
  const manifest = (affiliateCode?: string) =>
    JSON.stringify(webManifest(config, languages[0].setting, identity, screenshots, affiliateCode));

  const marks = identity.footer.files.concat(identity.wordmark ?? []);
  const pictures = [...Object.values(identity.pictures), ...marks, ...screenshots];
  const files = new Map<string, Buffer>(pictures.map(({ url, body }) => [url, body]));
  files.set(APP_ICON_PATH, icon192.body);
  files.set('/favicon.ico', favicon.body);
  files.set(PAGE_PATH, Buffer.from(await shellPage(template, config, languages[0], csp)));
  files.set(MANIFEST_PATH, Buffer.from(manifest()));

  // These revisions make sw.js differ whenever the brand does, which is how a change reaches installed apps.
  const precached = new Set([PAGE_PATH, MANIFEST_PATH, logo.url, favicon.url, hero.url, APP_ICON_PATH]);
  for (const { url } of marks) precached.add(url);
  for (const [url, body] of languages.flatMap((language) => language.files)) {
    files.set(url, body);
    precached.add(url);
  }
  const workerSettings: WorkerSettings = {
    gatewayUrl: config.site.gatewayUrl ?? '',
    files: [...files]
      .filter(([url]) => precached.has(url))
      .map(([url, body]) => ({ url, revision: sha256(body).slice(0, 16) })),
  };
  const worker = config.site.resetWorker
    ? RESET_WORKER
    : `self.SHELL=${JSON.stringify(workerSettings)};\n${build.worker}`;
  files.set('/sw.js', Buffer.from(worker));
  return {
    files,
    csp,
    template,
    settings: appSettings(config, identity, languages, build.release),
    languages,
    build,
    manifest,
    appleIcon: appleIcon.body,
  };
}
