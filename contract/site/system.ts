import * as v from 'valibot';
import type { Call } from '../core/call.ts';
import { NoInput, tolerantList } from '../core/fields.ts';
import { FieldRules, RegisterSettings } from '../identity/register-settings.ts';

export const SiteState = { open: 0, maintenance: 1, regionRestricted: 2 } as const;

export const SERVICE_CHANNELS = ['LIVECHAT', 'LINE', 'TELEGRAM', 'FACEBOOK', 'EMAIL', 'PHONE', 'VIP'] as const;

export const ServiceContact = v.object({
  csType: v.picklist(SERVICE_CHANNELS),
  title: v.string(),
  /** `iv:ciphertext` (hex, Base64), AES-CBC under `info.serviceKey`. Obfuscation only. */
  path: v.string(),
});
export type ServiceContact = v.InferOutput<typeof ServiceContact>;

const NamedTexts = v.optional(v.record(v.string(), v.string()), {});
const Text = v.optional(v.string(), '');
const Texts = v.optional(v.array(v.string()), []);

export const systemStatus = {
  method: 'GET',
  path: '/wps/system/status',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'shared',
  retry: 'safe',
  alwaysOpen: true,
  pinned: true,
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
      /** By the names in `whitelabel.ts`. True only for what is on and can work. */
      whitelabel: v.optional(v.record(v.string(), v.boolean()), {}),
      register: v.optional(v.object({ ...RegisterSettings.entries, fields: v.optional(FieldRules, {}) }), {}),
      /** RSA-OAEP with SHA-256, as Base64 SPKI. Empty when the gateway takes no envelopes. */
      publicKey: Text,
      /** Logout takes the token's hash, so a device that logs out offline need not keep the token. */
      logoutByHash: v.optional(v.boolean()),
      /** The gateway has the stream that `contract/live` describes. */
      liveUpdates: v.optional(v.boolean()),
      /** The share of the app's loads that make the call `appReport`. Without it, none does. */
      appReportPercent: v.optional(v.number()),
      /** Present when the gateway takes passkeys: the origins where it does. An empty list means any of its own. */
      passkeyOrigins: v.optional(v.array(v.string())),
      /** Present when Firebase proves mobile numbers, in place of the gateway's own codes. */
      firebase: v.optional(
        v.object({ apiKey: v.string(), authDomain: v.string(), projectId: v.string(), emulatorUrl: Text }),
      ),
      mainDomain: Text,
      /** The brand's official addresses. */
      domainRoute: Texts,
      /** `mem_cen` and `dep_func`: "1" picks the new template. */
      mobileTemplate: NamedTexts,
      /** Service links by name. The menu page's tiles are `telegram` and `facebook`. */
      paths: NamedTexts,
      /** Origins that mirror `/media/`. The app picks one, and falls back to its own. */
      imageCDNs: Texts,
    }),
  }),
} satisfies Call;
