import {
  button,
  field,
  fillLogin,
  headerBalance,
  logIn,
  returnToForeground,
  savedKeys,
  tiles,
  visitHome,
  withoutIdleSaving,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';

test.beforeEach(async ({ context, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  await withoutIdleSaving(context);
});

const firstTile = (page) => tiles(page).first();

test('offline, an action shows an error and keeps typed text, the balance shows as last known, and the session stays', async ({
  page,
  context,
  member,
  network,
}) => {
  await visitHome(page);
  await network.off(context);
  await page.goto('/m/login');
  await fillLogin(page, member);
  await expect(page.getByRole('alert')).toHaveText('No connection. Check your network and try again.');
  await expect(field(page, 'password')).toHaveValue(member.password);

  await network.on(context);
  await logIn(page, member);
  await expect(button(page, 'Balance 5,000.00 Refresh')).toBeVisible();
  await expect.poll(async () => (await savedKeys(page)).join()).toContain('wallet');
  await network.off(context);
  await page.reload();
  await expect(button(page, 'Last known balance 5,000.00 Refresh')).toBeVisible();
  await firstTile(page).click();
  await expect(page.getByRole('alert')).toContainText('No connection.');
  await page.goBack();
  await network.on(context);
  await expect(button(page, 'Balance 5,000.00 Refresh')).toBeVisible();
});

test('a saved balance stays masked until the gateway has confirmed it', async ({ page, member, faultProxy }) => {
  await logIn(page, member);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  const held = faultProxy.holdNext(/wallet\/balance/);
  await returnToForeground(page);
  const release = await held;
  await expect(headerBalance(page)).toHaveText('******');
  release();
  await expect(headerBalance(page)).toHaveText('5,000.00');
});

test('identical requests are sent once, and shared calls carry no custom headers', async ({
  page,
  faultProxy,
  member,
}) => {
  await logIn(page, member);
  await visitHome(page);
  await page.goto('/robots.txt');
  const held = faultProxy.holdNext(/game\/vendors/);
  await page.goto('/m/home');
  const release = await held;
  const before = faultProxy.requests(/game\/vendors/).length;
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Slots' })).toBeVisible();
  await returnToForeground(page);
  await expect.poll(() => faultProxy.requests(/member\/info/).at(-1)?.status).toBe(200);
  expect(faultProxy.requests(/game\/vendors/)).toHaveLength(before);
  release();
  for (const { headers } of faultProxy.requests(/game\/(list|hot|vendors)|system\/status/)) {
    expect([headers.authorization, headers.merchant, headers.moduleid]).toEqual([undefined, undefined, undefined]);
  }
});
