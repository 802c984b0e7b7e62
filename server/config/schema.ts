import * as v from 'valibot';
import { isAllowedLink } from '#contract/links.ts';
import { SERVICE_CHANNELS } from '#contract/system.ts';
import { BrandSettings, DownloadSettings } from './brand-schema.ts';
import { AddressRange, between, flag, line, Origin } from './values.ts';

const YEAR_IN_MINUTES = 525_600;

const Contact = v.strictObject({
  type: v.picklist(SERVICE_CHANNELS, `expected one of ${SERVICE_CHANNELS.join(', ')}`),
  title: line(80),
  url: v.pipe(v.string(), v.check(isAllowedLink, 'expected an https:, http:, mailto:, tel:, line: or tg: link')),
});

export const ConfigSchema = v.strictObject({
  brand: v.optional(BrandSettings, {}),
  download: v.optional(DownloadSettings, {}),
  site: v.optional(
    v.strictObject({
      publicUrl: v.optional(Origin),
      maintenance: flag(false),
      resetWorker: flag(false),
      restrictedAddresses: v.optional(v.array(AddressRange), []),
      trustedProxies: v.optional(v.array(AddressRange), []),
      imageOrigins: v.optional(v.array(Origin), []),
    }),
    {},
  ),
  contacts: v.optional(v.array(Contact)),
  sessions: v.optional(
    v.strictObject({
      idleMinutes: v.optional(between(1, YEAR_IN_MINUTES), 30),
      totalMinutes: v.optional(between(1, YEAR_IN_MINUTES), 12 * 60),
      rememberedIdleMinutes: v.optional(between(1, YEAR_IN_MINUTES), 7 * 24 * 60),
      rememberedTotalMinutes: v.optional(between(1, YEAR_IN_MINUTES), 30 * 24 * 60),
      rememberPassword: flag(true),
    }),
    {},
  ),
  wallet: v.optional(v.strictObject({ welcomeCoins: v.optional(between(0, 1_000_000), 5000) }), {}),
});

export type Config = v.InferOutput<typeof ConfigSchema>;
export type Brand = Config['brand'];
export type Contact = v.InferOutput<typeof Contact>;
