import type { MenuKey } from '../catalogue/category-menu.ts';

export interface LanguageOption {
  /** The name of its catalogue, and the gateway's `language` parameter. */
  code: string;
  /** BCP 47, for `lang` and `Intl`. */
  tag: string;
  /** In its own script. */
  name: string;
}

export interface LocalFormats {
  /** The marks between thousands, and before decimals. */
  group: string;
  decimal: string;
  /** A pattern for date-fns's `lightFormat`. */
  date: string;
}

export interface AppLanguage extends LanguageOption {
  dir?: 'rtl';
  /** A script that stands in for the build's catalogue, because it holds the operator's texts. */
  catalogueUrl?: string;
  /** The built-in languages have none, and write "1,000.50" and the year first. */
  formats?: LocalFormats;
}

type ThemeChoice = 'dark' | 'light' | 'system';

/** A row of marks in home's footer. A mark without a picture shows its name, which may be given by language code. */
export interface FooterGroup {
  group: 'payment' | 'certification' | 'community' | 'licence';
  /** Pictures fit 320 × 64 pixels, and are shown at half their size. */
  icons: {
    name: string | Record<string, string>;
    link?: string;
    picture?: { url: string; width: number; height: number };
  }[];
}

/** What the app shell tells the app about the brand, as JSON in the HTML. */
export interface AppSettings {
  name: string;
  /** Names the build, so that an app that has not been updated reports under its own release. */
  release: string;
  logoUrl: string;
  /** The logo in its own shape, if it is wide enough to stand for the name too. */
  wordmarkUrl?: string;
  merchantCode: string;
  /** The gateway's origin. Empty when it is the app's own. */
  gatewayUrl: string;
  /** The default one first. */
  languages: [AppLanguage, ...AppLanguage[]];
  /** By language code, and in that language: the offer to switch to it, which shows before its catalogue has loaded. */
  languageOffers: Record<string, { question: string; accept: string; decline: string }>;
  theme: ThemeChoice;
  minimumAge: number;
  /** An IANA name. Dates are shown in it. */
  timeZone: string;
  /** Home's category menu, if the brand has chosen one. */
  menu?: MenuKey[];
  /** Only the groups that the brand has filled. */
  footer: FooterGroup[];
  /** Where the footer's copyright starts. */
  firstYear?: number;
  appMarkers: string[];
  rememberPassword: boolean;
  /** False while the operator has turned the worker off. */
  worker: boolean;
}

export const SETTINGS_ELEMENT_ID = 'settings';
/** A logo counts as a wordmark from this width by height. */
export const WORDMARK_RATIO = 2;
export const START_PATH = '/m/home';
/** The app's icon under an address that never changes. */
export const APP_ICON_PATH = '/brand/app-icon.png';

/** What the app shell tells the worker, on the first line of `sw.js`. Any change to it is a release. */
export interface WorkerSettings {
  gatewayUrl: string;
  files: { url: string; revision: string }[];
}
