import { APP_ICON_PATH } from '#contract/site/app-settings.ts';
import { WEB_CLIP_PATH } from '#contract/site/install.ts';
import type { Config } from '#server/platform/config/schema.ts';

export function downloadResources({ download }: Config): Record<string, { url: string }> {
  if (!download.enabled) return {};
  return {
    AppDownloadIcon: { url: APP_ICON_PATH },
    MOBILECONFIG: { url: WEB_CLIP_PATH },
    ...(download.iosUrl && { IOS: { url: download.iosUrl } }),
    ...(download.androidUrl && { Android: { url: download.androidUrl } }),
  };
}
