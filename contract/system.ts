import * as v from 'valibot';
import type { Call } from './call.ts';
import { NoInput, tolerantList } from './fields.ts';

export const SiteState = { open: 0, maintenance: 1, regionRestricted: 2 } as const;

export const SERVICE_CHANNELS = ['LIVECHAT', 'LINE', 'TELEGRAM', 'FACEBOOK', 'EMAIL', 'PHONE', 'VIP'] as const;

const ServiceContact = v.object({
  csType: v.picklist(SERVICE_CHANNELS),
  title: v.string(),
  /** `iv:ciphertext` (hex, Base64), AES-CBC under `info.serviceKey`. Obfuscation only. */
  path: v.string(),
});
export type ServiceContact = v.InferOutput<typeof ServiceContact>;

export const systemStatus = {
  method: 'GET',
  path: '/wps/system/status',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'shared',
  retry: 'safe',
  alwaysOpen: true,
  input: NoInput,
  output: v.object({
    status: v.enum(SiteState),
    maintenance: v.boolean(),
    regionRestriction: v.boolean(),
    location: v.object({ ip: v.string() }),
    info: v.object({
      customerService: tolerantList(ServiceContact),
      serviceKey: v.string(),
      /** By resource type: IOS, Android, MOBILECONFIG and AppDownloadIcon. Empty when the download option is off. */
      resources: v.optional(v.record(v.string(), v.object({ url: v.string() })), {}),
    }),
  }),
} satisfies Call;
