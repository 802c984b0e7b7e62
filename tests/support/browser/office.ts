import { STAFF_COOKIE } from '#contract/staff/staff-call.ts';
import { newStaff } from '../gateway/office.ts';
import { axeViolations, WCAG_AA } from './axe.ts';
import { expect, test as base } from './fixtures.ts';

export { expect };

const DESK = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false, deviceScaleFactor: 1 };

export const test = base.extend({
  /** Opens the office in a browser of its own, as a new staff account. The test's `page` stays a member's phone. */
  openOffice: async ({ browser, site, baseURL, consoleErrors }, use) => {
    const contexts = [];
    await use(async (role = 'admin', path = '', options = {}) => {
      const staff = await newStaff(site, role);
      // The zone is not the brand's, so that a time in the browser's zone shows as wrong.
      const where = { baseURL, locale: 'en-GB', timezoneId: 'America/Lima' };
      const context = await browser.newContext({ ...DESK, ...where, ...options });
      contexts.push(context);
      consoleErrors.watch(context);
      const domain = new URL(baseURL).hostname;
      await context.addCookies([{ name: STAFF_COOKIE, value: staff.token, domain, path: '/wps/staff' }]);
      const office = await context.newPage();
      await office.goto(`/office/${path}`);
      return { office, staff };
    });
    for (const context of contexts) await context.close();
  },
});

/** Waits until the screen has loaded, and checks it with axe and for sideways scrolling. */
export async function expectAccessible(office) {
  await expect(office.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(office.locator('[aria-busy=true]')).toHaveCount(0);
  for (const frame of office.frames()) expect(await axeViolations(frame, { tags: WCAG_AA })).toEqual([]);
  expect(await office.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}
