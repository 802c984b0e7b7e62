import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Renderer, RendererHost } from '#contract/site/public-pages.ts';
import type { Shell } from '../app-shell/build-shell.ts';
import { sanitise } from './sanitise.ts';

/** Runs the app's build for the gateway. The app keeps its settings in module state, so each site gets its own copy. */
export function loadRenderer(
  distDir: string,
  { settings, languages }: Pick<Shell, 'settings' | 'languages'>,
): Renderer {
  const filename = join(distDir, 'renderer/index.cjs');
  const run = compileFunction(readFileSync(filename, 'utf8'), ['exports', 'require', 'GATEWAY'], { filename }) as (
    ...parameters: unknown[]
  ) => void;
  const exported = {} as { renderer: Renderer };
  const messages = Object.fromEntries(languages.map((language) => [language.setting.code, language.messages]));
  const host: RendererHost = { settings, messages, sanitise: (html) => sanitise(html, settings.gatewayUrl) };
  run(exported, createRequire(filename), host);
  return exported.renderer;
}
