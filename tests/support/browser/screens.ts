import { expect } from '@playwright/test';
import { faults } from '../servers/fault-proxy.ts';
import { returnToForeground } from './app.ts';
import { axeViolations, WCAG_AA } from './axe.ts';

/**
 * The narrowest phone. It is tall enough that the footer menu covers nothing, since axe fails a partly covered control.
 */
export const NARROW = { width: 320, height: 2800 };

export const link = (scope, name) => scope.getByRole('link', { name, exact: typeof name === 'string' });
export const dialog = (page) => page.getByRole('dialog');
export const pageTitle = (page) => page.getByRole('heading', { level: 1 });
export const footerMenu = (page) => page.getByRole('navigation', { name: 'Main' });
export const openItems = (page) => page.getByRole('main').getByRole('button', { expanded: true });
export const fact = (scope, name) =>
  scope
    .locator('dt')
    .filter({ hasText: new RegExp(`^${name}$`) })
    .locator('+ dd');

/** Runs axe on the open popup, or else on the page, and checks that nothing is wider than the phone. */
export async function expectAccessibleAndFits(page) {
  const within = (await dialog(page).count()) ? 'dialog' : 'html';
  expect(await axeViolations(page, { tags: WCAG_AA, within })).toEqual([]);
  const overflowing = await page.evaluate(
    (width) => [...document.querySelectorAll('html, dialog')].filter((box) => box.scrollWidth > width).length,
    page.viewportSize().width,
  );
  expect(overflowing).toBe(0);
}

/** Refreshes the screen until the locator is visible. A refresh is skipped if its request is already in flight. */
export const refreshUntilShown = (page, locator) =>
  expect
    .poll(async () => {
      await returnToForeground(page);
      return locator.isVisible();
    })
    .toBe(true);

/** A fault that passes an answer's value through `change`. */
export const rewriteValue = (change) =>
  faults.rewrite((answer) => ({
    ...answer,
    body: JSON.stringify({ success: true, value: change(JSON.parse(answer.body).value) }),
  }));

/** Makes the device one that first opened the app long ago. */
export const asReturningDevice = (context) =>
  context.addInitScript(() => window === top && location.host && localStorage.setItem('lantern.first-opened', '1'));

/** Drags a finger sideways. */
export async function swipe(page, { x, y }, distance) {
  const input = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  for (const share of [0.3, 0.7, 1]) await touch('touchMove', [{ x: x + distance * share, y }]);
  await touch('touchEnd', []);
  await input.detach();
}

/** A dialog that closes steps back in the history, which would cancel a page load that the test starts at that moment. */
export const untilDialogEntryIsPopped = (page) =>
  expect.poll(() => page.evaluate(() => history.state?.dialog)).toBeUndefined();
