import { join } from 'node:path';
import { Hono, type Context, type ErrorHandler } from 'hono';
import type { SiteBrand } from '#contract/play/studio-host.ts';
import type { LiveState } from '#server/platform/http/visit.ts';
import type { RequestLimiter } from '#server/platform/limits/request-limiter.ts';
import { createMediaFiles } from '#server/platform/media/routes.ts';
import type { Services } from '#server/platform/services.ts';
import type { Shell } from '#server/site/app-shell/build-shell.ts';
import { followBrand } from '#server/site/app-shell/follow-brand.ts';
import { gameColours } from '#server/site/app-shell/theme.ts';
import { createDownloads } from '#server/site/download/routes.ts';
import { oncePerRequest } from '#server/site/live-state.ts';
import { createPreviewPictures } from '#server/site/pages/preview-picture.ts';
import { createPreviewRenderer, type RenderPreview } from '#server/site/pages/render-preview.ts';
import { createPages } from '#server/site/pages/routes.ts';
import { createStaticFiles, isHashedBrandFile } from '#server/site/static-files.ts';
import { createOfficePage } from '#server/staff/office-page.ts';

/** A database that hangs must not keep the app from starting. It then gets the brand as it was last known. */
const READ_DEADLINE_MS = 2000;

interface FileSources {
  /** The shell of the config file's brand. */
  shell: Shell;
  distDir: string;
  demoMediaDir: string | undefined;
  gateway: Hono;
  withinLimits: RequestLimiter;
  readLiveState: () => Promise<LiveState>;
  onError: ErrorHandler;
}

const isSameForEveryBrand = (path: string, { files }: Shell) =>
  /^\/(assets|media|office\/assets)\//.test(path) || (isHashedBrandFile(path) && files.has(path));

function ifInTime(reading: Promise<LiveState>) {
  return new Promise<LiveState | undefined>((resolve) => {
    const timer = setTimeout(resolve, READ_DEADLINE_MS, undefined);
    void reading.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

/** Answers everything but the calls: the app's files and pages, the pictures and the office, in the current brand. */
export async function createFiles(services: Services, sources: FileSources) {
  const { distDir, demoMediaDir, gateway, withinLimits, readLiveState, onError } = sources;
  const liveStateOf = oncePerRequest(readLiveState);
  const mediaFiles = createMediaFiles(services.db, withinLimits);

  const branded = followBrand(services, sources.shell, (config, shell) => {
    const files = new Hono().onError(onError);
    files.route('/', createOfficePage(config, shell, distDir));
    files.route('/', createDownloads(config, shell, withinLimits));
    files.route('/', mediaFiles);
    files.route('/', createStaticFiles({ shell, appDir: join(distDir, 'app'), demoMediaDir }));
    files.route('/', createPreviewPictures(files, withinLimits));
    files.route('/', createPages({ ...services, config }, { shell, distDir, gateway, withinLimits, liveStateOf }));
    const { name, logo } = config.brand;
    const brand: SiteBrand = {
      name,
      logoUrl: logo ? shell.settings.logoUrl : null,
      colours: gameColours(config.brand),
    };
    return { files, shell, brand, renderPreview: createPreviewRenderer(shell, distDir, gateway) };
  });
  await branded.at((await readLiveState()).settings);

  async function serveCurrent(c: Context) {
    const live = await ifInTime(liveStateOf(c));
    const { files } = live ? await branded.at(live.settings) : branded.latest();
    return files.fetch(c.req.raw, c.env);
  }

  function serve(c: Context) {
    const { files, shell } = branded.latest();
    return isSameForEveryBrand(c.req.path, shell) ? files.fetch(c.req.raw, c.env) : serveCurrent(c);
  }

  const renderPreview: RenderPreview = async (request) =>
    (await branded.at((await readLiveState()).settings)).renderPreview(request);

  const readBrand = async () => (await branded.at((await readLiveState()).settings)).brand;

  return { serve, renderPreview, readBrand };
}
