import * as v from 'valibot';
import { SERVICE_CHANNELS } from '#contract/site/system.ts';
import {
  CaptchaSettings,
  LimitSettings,
  RankCounts,
  RankStakes,
  RegisterSettings,
  WhitelabelSettings,
} from './account-schema.ts';
import { BackupSettings } from './backup-schema.ts';
import { BrandSettings, DownloadSettings } from './brand-schema.ts';
import { ChatSettings, PromotionSettings } from './content-schema.ts';
import { GameProviderSettings } from './game-provider-schema.ts';
import { LocaleSettings } from './locale-schema.ts';
import { OfficeSettings } from './office-schema.ts';
import { FirebaseSettings, MailSettings, SmsSettings, SocialSettings } from './provider-schema.ts';
import { PushSettings } from './push-schema.ts';
import { RewardSettings } from './reward-schema.ts';
import { AddressRange, between, CountryCode, flag, line, Link, Origin, Percent } from './values.ts';
import { workLimitSettings } from './work-limit-schema.ts';

const YEAR_IN_MINUTES = 525_600;

const Template = v.optional(v.picklist(['0', '1'], 'expected "0" or "1"'), '1');

const Contact = v.strictObject({
  type: v.picklist(SERVICE_CHANNELS, `expected one of ${SERVICE_CHANNELS.join(', ')}`),
  title: line(80),
  url: Link,
});

export const ConfigSchema = v.strictObject({
  brand: v.optional(BrandSettings, {}),
  locales: v.optional(LocaleSettings, {}),
  download: v.optional(DownloadSettings, {}),
  site: v.optional(
    v.strictObject({
      publicUrl: v.optional(Origin),
      gatewayUrl: v.optional(Origin),
      maintenance: flag(false),
      resetWorker: flag(false),
      liveUpdates: flag(true),
      appReportPercent: v.optional(Percent, 10),
      restrictedAddresses: v.optional(v.array(AddressRange), []),
      trustedProxies: v.optional(v.array(AddressRange), []),
      countryHeader: v.optional(
        v.pipe(v.string(), v.regex(/^[\w-]+$/, 'expected a header name such as "CF-IPCountry"')),
      ),
      restrictedCountries: v.optional(v.array(CountryCode), []),
      allowedCountries: v.optional(v.array(CountryCode), []),
      imageOrigins: v.optional(v.array(Origin), []),
      imageCDNs: v.optional(v.array(Origin), []),
      domains: v.optional(v.array(Origin), []),
      paths: v.optional(v.record(line(64), Link), {}),
      mobileTemplate: v.optional(v.strictObject({ mem_cen: Template, dep_func: Template }), {}),
    }),
    {},
  ),
  office: v.optional(OfficeSettings, {}),
  contacts: v.optional(v.array(Contact)),
  sessions: v.optional(
    v.strictObject({
      idleMinutes: v.optional(between(1, YEAR_IN_MINUTES), 30),
      totalMinutes: v.optional(between(1, YEAR_IN_MINUTES), 12 * 60),
      rememberedIdleMinutes: v.optional(between(1, YEAR_IN_MINUTES), 7 * 24 * 60),
      rememberedTotalMinutes: v.optional(between(1, YEAR_IN_MINUTES), 30 * 24 * 60),
      rememberPassword: flag(true),
      trialHours: v.optional(between(1, 30 * 24), 24),
    }),
    {},
  ),
  wallet: v.optional(
    v.strictObject({
      welcomeCoins: v.optional(between(0, 1_000_000), 5000),
      trialCoins: v.optional(between(0, 1_000_000), 1000),
      dailyTopUpCoins: v.optional(between(0, 1_000_000), 10_000),
      rankCoins: v.optional(RankStakes, [1000, 10_000, 50_000, 250_000]),
      rankRounds: v.optional(RankCounts, [20, 200, 1000, 5000]),
      rankDays: v.optional(RankCounts, [1, 3, 10, 30]),
    }),
    {},
  ),
  games: v.optional(
    v.strictObject({
      featureBuy: flag(true),
      jackpotSeedCoins: v.optional(between(0, 1_000_000), 5000),
      providers: v.optional(GameProviderSettings, {}),
    }),
    {},
  ),
  promotions: v.optional(PromotionSettings, {}),
  rewards: v.optional(RewardSettings, {}),
  chat: v.optional(ChatSettings, {}),
  push: v.optional(PushSettings, {}),
  backups: v.optional(BackupSettings, {}),
  whitelabel: v.optional(WhitelabelSettings, {}),
  register: v.optional(RegisterSettings, {}),
  captcha: v.optional(CaptchaSettings, {}),
  limits: v.optional(v.strictObject({ ...LimitSettings.entries, ...workLimitSettings }), {}),
  sms: v.optional(SmsSettings),
  mail: v.optional(MailSettings),
  social: v.optional(SocialSettings, {}),
  firebase: v.optional(FirebaseSettings),
});

export type Config = v.InferOutput<typeof ConfigSchema>;
export type Brand = Config['brand'];
export type Contact = v.InferOutput<typeof Contact>;
