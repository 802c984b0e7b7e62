import { test as base, chromium, expect } from '@playwright/test';
import { temporaryFolder } from '../gateway/databases.ts';
import { startSite } from '../gateway/site.ts';
import { faults, startFaultProxy } from '../servers/fault-proxy.ts';
import { LAUNCH_OPTIONS } from './browser.ts';
import { waitForHydrationIn } from './hydration.ts';
import { removeMemberPopups, restoreMemberPopups } from './member-popups.ts';
import { withTranslator } from './translator.ts';

export { expect };

// Most tests read better in English. Those about language, and the main story, use the default.
const inEnglish = (settings) => ({ ...settings, brand: { languages: ['en', 'th'], ...settings.brand } });

// Most tests change data behind a page's back, or count its requests, which a stream would race with.
const forTests = (settings) => inEnglish({ ...settings, site: { liveUpdates: false, ...settings.site } });

/** Fails the test on any console error, which is also how a CSP violation or an uncaught error shows. */
function watchConsole() {
  const errors = [];
  const allowed = [];
  return {
    watch(context) {
      waitForHydrationIn(context);
      context.on('console', (message) => {
        if (message.type() === 'error' || /swiper/i.test(message.text()))
          errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
    },
    allow: (pattern) => allowed.push(pattern),
    /** The browser itself logs each request that fails or is refused. */
    allowFailedRequests: () => allowed.push(/^Failed to load resource/),
    unexpected: () => errors.filter((error) => !allowed.some((pattern) => pattern.test(error))),
  };
}

export const test = base.extend({
  site: [
    async ({}, use) => {
      const site = await startSite({ settings: forTests({}) });
      await removeMemberPopups(site);
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  /** Gateways that a test has started. They close after the browser does, or its last requests would fail. */
  extraSites: async ({}, use) => {
    const started = [];
    await use(started);
    for (const site of started) await site.close();
    expect(started.flatMap(({ errors }) => errors)).toEqual([]);
  },

  /** Starts the app from its shell, as on a static host, where it asks for its first screen's answers itself. */
  fromShell: [false, { option: true }],

  /** Each test has its own port, and so its own origin and storage. */
  faultProxy: async ({ site, extraSites: _closedLater, fromShell }, use) => {
    const faultProxy = await startFaultProxy(site.url);
    faultProxy.servesShell = fromShell;
    await use(faultProxy);
    faultProxy.close();
    expect(site.errors.splice(0)).toEqual([]);
  },

  baseURL: ({ faultProxy }, use) => use(faultProxy.url),

  consoleErrors: async ({}, use) => {
    const watcher = watchConsole();
    await use(watcher);
    expect(watcher.unexpected()).toEqual([]);
  },

  /** Runs the test with the browser's page translation turned on. */
  translated: [false, { option: true }],

  context: async ({ context, consoleErrors, translated }, use) => {
    if (translated) await withTranslator(context);
    consoleErrors.watch(context);
    await use(context);
  },

  /** Holds the page to this width, whatever size the test asks for. */
  fixedWidth: [0, { option: true }],

  page: async ({ page, fixedWidth }, use) => {
    if (fixedWidth) {
      const resize = page.setViewportSize.bind(page);
      page.setViewportSize = ({ height }) => resize({ width: fixedWidth, height });
      await page.setViewportSize(page.viewportSize());
    }
    await use(page);
  },

  /** Turns a context's network off and on. */
  network: ({ faultProxy, consoleErrors }, use) =>
    use({
      async off(context) {
        consoleErrors.allowFailedRequests();
        faultProxy.inject(faults.unplugged);
        await context.setOffline(true);
      },
      async on(context) {
        faultProxy.clearFaults();
        await context.setOffline(false);
      },
    }),

  member: async ({ site }, use) => use(await site.newMember()),

  /** A test that names this fixture gets the demo's login popups for members. */
  memberPopups: async ({ site }, use) => {
    await use(await restoreMemberPopups(site));
    await removeMemberPopups(site);
  },

  /** Moves the test's address to a gateway with other settings or another build, on the same database. */
  redeploy: async ({ site, faultProxy, extraSites }, use) => {
    await use(async (settings = {}, options = {}) => {
      const next = await startSite({ database: site.database, settings: forTests(settings), ...options });
      extraSites.push(next);
      await removeMemberPopups(next);
      faultProxy.upstream = next.url;
      return next;
    });
  },

  /**
   * Starts a browser with a profile that persists during the test, like a phone's. Close it to simulate killing the
   * app.
   */
  startPhone: async ({ baseURL, consoleErrors }, use) => {
    const profile = temporaryFolder();
    const started = [];
    await use(async ({ standalone = false, ...options } = {}) => {
      const args = [...LAUNCH_OPTIONS.args, ...(standalone ? [`--app=${baseURL}/robots.txt`] : [])];
      // A real install writes a launcher, which must not land in the user's own menus.
      const env = { ...process.env, XDG_DATA_HOME: profile, XDG_CONFIG_HOME: profile };
      const context = await chromium.launchPersistentContext(profile, {
        ...LAUNCH_OPTIONS,
        args,
        env,
        baseURL,
        // For mobile emulation Playwright would swap the app's window for a tab.
        isMobile: !standalone,
        ...options,
      });
      started.push(context);
      consoleErrors.watch(context);
      const [page] = context.pages();
      if (standalone) await page.waitForURL('/robots.txt');
      return { context, page };
    });
    for (const context of started) await context.close();
  },
});
