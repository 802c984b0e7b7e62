import { WHITELABEL_FLAGS } from '../core/whitelabel.ts';
import { PROMO_KEYS } from './content-choices.ts';

const under = <Prefix extends string, Name extends string>(prefix: Prefix, names: readonly Name[]) =>
  names.map((name) => `${prefix}.${name}` as const);

export const PICTURE_KEYS = ['brand.logo', 'brand.icon'] as const;

/**
 * The only settings that staff can override, named as in the config file. What decides who can reach the site or the
 * office, which hosts the gateway talks to, and how much work a machine takes on stays in the file.
 */
export const SETTING_KEYS = [
  ...under('brand', ['name', 'theme', 'colors.accent', 'colors.background', 'firstYear']),
  ...PICTURE_KEYS,
  ...under('whitelabel', WHITELABEL_FLAGS),
  ...under('promotions.categories', PROMO_KEYS),
  'promotions.vipBenefits',
  'games.featureBuy',
  'register.captcha',
  'contacts',
  ...under('wallet', ['welcomeCoins', 'trialCoins', 'dailyTopUpCoins', 'rankCoins', 'rankRounds', 'rankDays']),
  ...under('rewards', ['signInCoins', 'missionCoins', 'levelCoins', 'levelTickets', 'rebateBasisPoints']),
  'office.approvalCoins',
  ...under('limits.perMinute', ['address', 'session']),
  ...under('limits.perAddressHourly', [
    'logins',
    'registrations',
    'trials',
    'captchas',
    'checks',
    'sms',
    'resets',
    'wrongCodes',
  ]),
  ...under('limits.hourly', [
    'launches',
    'passwordChecks',
    'paymentPasswordChanges',
    'exports',
    'exportPages',
    'writes',
    'visitorWrites',
  ]),
  ...under('limits', [
    'addressCeilingFactor',
    'smsPerNumberDaily',
    'smsDaily',
    'uploadsHourly',
    'chatPerMinute',
    'chatDaily',
    'pictureMegabytesPerAddressDaily',
  ]),
] as const;
export type SettingKey = (typeof SETTING_KEYS)[number];
