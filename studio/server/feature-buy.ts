import type { StudioHost } from '#contract/play/studio-host.ts';

/** It reads the site's settings, so it must not be called inside a transaction. */
export const offersFeatureBuy = async (host: StudioHost) => (await host.offersFeatureBuy?.()) ?? true;
