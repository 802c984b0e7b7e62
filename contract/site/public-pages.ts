import type { Messages } from '@lingui/core';
import type { AppSettings } from './app-settings.ts';

// The gateway renders public pages with a build of the app's own components. This is where the two meet.

export const PAGE_STATE_ELEMENT_ID = 'page-state';
/** It holds only the code of the language that the user chose. */
export const LANGUAGE_COOKIE = 'lantern-language';
/** The `Server-Timing` entry that holds a page's `Date`, since a script cannot read its own page's headers. */
export const DATE_TIMING = 'date';

export const isReferrerId = (text: string) => /^[\w-]{1,36}$/.test(text);

/** What a screen says about itself to search engines and link previews. */
export interface PageHead {
  title: string;
  description?: string;
  picture?: string;
  /** The address names something that does not exist, so search engines should leave it out. */
  isMissing?: boolean;
}

/** Gives the value of a shared call by its URL, or `undefined` if pages do not hold that call. */
export type AskGateway = (url: string) => Promise<unknown>;

export interface RenderedPage extends PageHead {
  markup: string;
  state: unknown;
}

export interface PublicPage {
  /** The screen's own address, with only the parameters that it reads. */
  href: string;
  /** Whatever else of the request changes this page. */
  variant: string;
  routeIds: string[];
  /** Gives `undefined` if the screen shows nothing, as when its feature is off. */
  render(request: {
    language: string;
    origin: string;
    savesData: boolean;
    ask: AskGateway;
    /** Only for a preview in the back office. */
    withLoginPopups?: boolean;
  }): Promise<RenderedPage | undefined>;
}

export interface Renderer {
  /** Gives `undefined` for an address that is left to the app shell. */
  findPage(href: string, userAgent: string): Promise<PublicPage | undefined>;
  /** The addresses for the sitemap. */
  listPages(ask: AskGateway): Promise<string[]>;
}

/** The renderer's script sees this as `GATEWAY`. */
export interface RendererHost {
  settings: AppSettings;
  /** The operator's texts, by language code and then by Lingui's id. */
  messages: Record<string, Messages>;
  sanitise: (html: string) => string;
}
