import { APP_REPORT_PATH } from '#contract/monitoring/measures.ts';
import { tiles, withoutWorker } from '#tests/support/browser/app.ts';
import { USER_AGENTS } from '#tests/support/browser/browser.ts';
import { expect, expectAccessible, test } from '#tests/support/browser/office.ts';

test.use({ userAgent: USER_AGENTS.android });

test("a sampled phone's speed and error reach the office, with nothing of its user", async ({
  page,
  context,
  redeploy,
  faultProxy,
  consoleErrors,
  openOffice,
}) => {
  await withoutWorker(context);
  await context.addInitScript(() => Object.defineProperty(navigator, 'webdriver', { value: false }));
  const requests = (pattern) => faultProxy.log.filter(({ url }) => url.includes(pattern));

  await redeploy({ site: { appReportPercent: 0 } });
  // The app asks for this script in the same turn as it draws the sample.
  const started = page.waitForResponse(/assets\/when-idle-/);
  await page.goto('/m/home');
  await started;
  expect(requests('/assets/monitoring-')).toEqual([]);

  const site = await redeploy({ site: { appReportPercent: 100 } });
  consoleErrors.allow(/somchai/);
  // The app calls this as it starts, so the error comes before the script that reports it.
  await page.addInitScript(() => {
    const schedule = requestIdleCallback;
    window.requestIdleCallback = (callback) => {
      window.requestIdleCallback = schedule;
      reportError(new TypeError('"somchai" is not valid JSON'));
      return schedule(callback);
    };
  });
  const reported = page.waitForRequest(`**${APP_REPORT_PATH}`);
  await page.goto('/m/home?affiliateCode=somchai');
  const request = await reported;
  expect(request.postDataJSON()).toMatchObject({ isNewLoad: true, errors: [{ screen: '/m/home' }] });
  expect(JSON.stringify([request.url(), request.postData(), await request.allHeaders()])).not.toMatch(
    /somchai|cookie|authorization/i,
  );
  await expect(tiles(page).first()).toBeVisible();
  await page.goto('/robots.txt');
  await expect.poll(() => requests(APP_REPORT_PATH).map(({ status }) => status)).toEqual([200, 200]);

  const { office } = await openOffice('analyst', 'app-health');
  const row = (table, name) => office.getByRole('table', { name: table }).getByRole('row', { name });
  await expect(row('Speed', 'Main content shown')).toContainText(/\d ms/);
  await expect(row('Errors', 'TypeError: is not valid JSON')).toContainText(/\.js:\d+:\d+.*\/m\/home/s);
  await expect(row('Releases side by side', site.shell.build.release)).toContainText(/Served now.*100%/);
  await expectAccessible(office);
  await office.getByLabel('Devices').selectOption('iOS');
  await expect(office.getByText('These devices have reported no errors in this release.')).toBeVisible();
});
