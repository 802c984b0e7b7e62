import { button, goTo, switchLanguage, tiles, withoutWorker } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { expectAccessibleAndFits, NARROW, untilDialogEntryIsPopped } from '#tests/support/browser/screens.ts';

test.beforeEach(({ context }) => withoutWorker(context));

const html = (page) => page.locator('html');
const offer = (page) => page.locator('[aria-live] [lang]');

/** An offer shows when the page is idle. */
async function untilSettled(page) {
  await expect(tiles(page).first()).toBeVisible();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await page.waitForLoadState('networkidle');
}

test("a language chosen after following a link survives a reload and Back, and a new link's language then applies", async ({
  page,
}) => {
  await page.goto('/m/home?lang=en');
  await switchLanguage(page, 'ไทย');
  await expect(html(page)).toHaveAttribute('lang', 'th-TH');
  await untilDialogEntryIsPopped(page);
  await page.reload();
  await expect(button(page, 'เมนู')).toBeVisible();
  await page.goto('/robots.txt');
  await page.goBack();
  await expect(button(page, 'เมนู')).toBeVisible();
  await page.goto('/m/help?lang=en');
  await expect(html(page)).toHaveAttribute('lang', 'en-GB');
});

test('an English browser on a Thai site is offered English, in English, and the choice is saved', async ({
  page,
  redeploy,
}) => {
  await redeploy({ brand: { languages: ['th', 'en'] } });
  await page.setViewportSize(NARROW);
  await page.goto('/m/home');
  await expect(offer(page)).toContainText('Read this site in English?');
  await expect(offer(page)).toHaveAttribute('lang', 'en-GB');
  await expectAccessibleAndFits(page);
  await button(page, 'Switch').click();
  await expect(button(page, 'Menu')).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
  await page.reload();
  await expect(button(page, 'Menu')).toBeVisible();
});

test.describe('a Thai browser on an English site', () => {
  test.use({ locale: 'th-TH' });

  test('is offered Thai once, and nothing moves or takes the focus', async ({ page, faultProxy }) => {
    const held = faultProxy.holdNext(/assets\/classic-index/);
    await page.goto('/m/home', { waitUntil: 'commit' });
    const release = await held;
    await expect(tiles(page).first()).toBeVisible();
    const before = await tiles(page).first().boundingBox();
    await button(page, 'Menu').focus();
    release();
    await expect(offer(page)).toContainText('ใช้งานเป็นภาษาไทยไหม');
    expect(await tiles(page).first().boundingBox()).toEqual(before);
    await expect(button(page, 'Menu')).toBeFocused();
    await button(page, 'ไม่ ขอบคุณ').click();
    await expect(offer(page)).toHaveCount(0);
    await page.reload();
    await untilSettled(page);
    await expect(offer(page)).toHaveCount(0);
    await expect(html(page)).toHaveAttribute('lang', 'en-GB');
  });

  test('does not keep an unanswered offer on the next screen', async ({ page }) => {
    await page.goto('/m/home');
    await expect(offer(page)).toBeVisible();
    await goTo(page, '/m/login');
    await expect(offer(page)).toHaveCount(0);
  });

  test('is offered nothing once a language has been chosen', async ({ page }) => {
    await page.goto('/m/home?lang=en');
    await untilSettled(page);
    await expect(offer(page)).toHaveCount(0);
  });
});

test("a browser that prefers the site's language is offered nothing, and loads no other", async ({
  page,
  faultProxy,
}) => {
  await page.goto('/m/home');
  await untilSettled(page);
  await expect(offer(page)).toHaveCount(0);
  expect(faultProxy.requests(/assets\/th-/)).toEqual([]);
});
