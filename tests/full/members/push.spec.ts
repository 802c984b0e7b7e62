import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { STAFF_COOKIE } from '#contract/staff/staff-call.ts';
import { pushSubscriptions } from '#server/push/tables.ts';
import {
  button,
  field,
  fillLogin,
  goTo,
  headerBalance,
  logIn,
  logOut,
  returnToForeground,
  switchLanguage,
  untilWorkerControls,
  withoutIdleSaving,
  withoutWorker,
} from '#tests/support/browser/app.ts';
import { axeViolations } from '#tests/support/browser/axe.ts';
import { USER_AGENTS } from '#tests/support/browser/browser.ts';
import { expect, expectAccessible, test as base } from '#tests/support/browser/office.ts';
import {
  announceRenewal,
  connectToPushService,
  deliver,
  hasSubscription,
  shownBy,
  tapNotification,
  workerOf,
} from '#tests/support/browser/push.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { startPushService } from '#tests/support/servers/push-service.ts';

const test = base.extend({
  /** A site that knows the local push service, and a whole browser, since the headless shell shows no notifications. */
  phone: async ({ redeploy, startPhone }, use) => {
    const service = await startPushService();
    const site = await redeploy({ push: service.settings });
    const { context, page } = await startPhone();
    await withoutIdleSaving(context);
    await use({ service, site, context, page, devices: await connectToPushService(context, service) });
    await service.close();
  },
});

const savedRows = (site, { subscription }) =>
  site.db.select().from(pushSubscriptions).where(eq(pushSubscriptions.endpoint, subscription.endpoint));

test('a member is told of a reply, in their language, until they log out or someone else logs in', async ({
  phone: { service, site, context, page, devices },
  member,
  network,
}) => {
  async function reply(device) {
    await asStaff(site, 'support reply', { member: member.username, message: 'Here is our answer.' });
    await site.jobs.runSent();
    return device.received.splice(0);
  }
  await logIn(page, member);
  await untilWorkerControls(page);
  const worker = workerOf(page, '/sw.js');
  await goTo(page, '/m/chat');
  await expect(button(page, 'Tell me when support answers')).toBeVisible();
  expect(devices).toEqual([]);
  await button(page, 'Tell me when support answers').dblclick();
  await expect(page.getByText('We will tell you on this device.')).toBeVisible();
  expect(devices).toHaveLength(1);

  await asStaff(site, 'support reply', { member: member.username, message: 'Yes?' });
  await returnToForeground(page);
  await expect(page.getByRole('log')).toContainText('Yes?');
  await field(page, 'text').fill('One more thing');
  await field(page, 'text').press('Enter');
  await expect(page.getByRole('log')).toContainText('One more thing');
  await expect(field(page, 'text')).toBeFocused();

  await page.goto('/m/set');
  await expect(field(page, 'notifications')).toBeChecked();
  await expect(field(page, 'promotions')).not.toBeChecked();
  await field(page, 'promotions').check();
  await expect.poll(async () => (await site.call('pushSettings', {}, member)).value.topics.promotions).toBe(true);
  expect(await axeViolations(page, { within: 'main' })).toEqual([]);

  await goTo(page, '/m/home');
  await switchLanguage(page, 'ไทย');
  await expect.poll(() => savedRows(site, devices[0])).toMatchObject([{ language: 'th' }]);
  const [message] = await reply(devices[0]);
  await deliver(page, worker, message);
  expect(await shownBy(worker)).toEqual([{ title: 'Lantern', body: 'ทีมช่วยเหลือตอบคุณแล้ว' }]);
  await tapNotification(worker);
  await expect(page.getByText('Here is our answer.')).toBeVisible();
  expect([context.pages().length, await shownBy(worker)]).toEqual([1, []]);

  const renewed = service.newDevice(devices[0].siteKey);
  await announceRenewal(worker, devices[0].subscription, renewed.subscription);
  expect(await savedRows(site, renewed)).toHaveLength(1);

  await goTo(page, '/m/home');
  await switchLanguage(page, 'English');
  await expect.poll(() => savedRows(site, devices[0])).toMatchObject([{ language: 'en' }]);
  await deliver(page, worker, message);
  await network.off(context);
  await logOut(page);
  await expect.poll(() => hasSubscription(page)).toBe(false);
  await expect.poll(() => shownBy(worker)).toEqual([]);
  await network.on(context);
  await expect.poll(() => savedRows(site, devices[0])).toEqual([]);

  await logIn(page, member);
  await goTo(page, '/m/set');
  await expect(field(page, 'notifications')).not.toBeChecked();
  await field(page, 'notifications').click();
  await expect(field(page, 'notifications')).toBeChecked();
  // The session was not remembered, so closing the app loses it, and the notifications go on.
  await page.evaluate(() => sessionStorage.clear());
  await page.goto('/m/login');
  expect(await reply(devices[1])).toHaveLength(1);
  await fillLogin(page, await site.newMember());
  await expect(headerBalance(page)).toHaveText(/\d/);
  await expect.poll(() => savedRows(site, devices[1])).toEqual([]);
  await expect.poll(() => hasSubscription(page)).toBe(false);
});

test('staff are told of a new chat, and see how many notifications a message sent', async ({
  phone: { service, site, context, page, devices },
  member,
  baseURL,
  consoleErrors,
}) => {
  const staff = await newStaff(site, 'support');
  const domain = new URL(baseURL).hostname;
  await context.addCookies([{ name: STAFF_COOKIE, value: staff.token, domain, path: '/wps/staff' }]);
  await context.addInitScript(() => location.host && localStorage.setItem('office-language', 'en'));
  await page.goto('/office/support');
  const toggle = page.getByRole('switch', { name: /Tell me of new chats/ });
  await toggle.press('Space');
  await expect(toggle).toBeChecked();
  await expectAccessible(page);

  const device = service.newDevice(devices[0].siteKey);
  await site.call('savePushSubscription', { subscription: device.subscription, language: 'en' }, member);
  await page.goto(`/office/messages/new?member=${member.username}`);
  await page.getByRole('textbox', { name: /^Title/ }).fill('About your account');
  await page.getByRole('textbox', { name: /^Text/ }).fill('All is well.');
  await field(page, 'push').check();
  await button(page, 'Send').click();
  await expect(page.getByRole('link', { name: 'About your account' })).toBeVisible();
  await site.call('sendChatMessage', { text: 'Is anyone there?', idempotencyKey: randomUUID() }, member);
  await site.jobs.runSent();
  await page.getByRole('link', { name: 'About your account' }).click();
  await expect(page.locator('dt:text-is("Notifications sent") + dd')).toHaveText('1');

  const worker = workerOf(page, '/office/worker.js');
  await deliver(page, worker, devices[0].received[0]);
  expect(await shownBy(worker)).toEqual([{ title: 'Lantern', body: 'A chat is waiting for an answer.' }]);
  await tapNotification(worker);
  await expect(page.getByText('Is anyone there?')).toBeVisible();
  expect(await worker.evaluate(() => caches.keys())).toEqual([]);

  consoleErrors.allowFailedRequests();
  await button(page, 'Menu').click();
  await button(page, 'Log out').click();
  await expect(field(page, 'password')).toBeVisible();
  expect(await hasSubscription(page)).toBe(false);
});

test.describe('on an iPhone that has not installed the app', () => {
  test.use({ userAgent: USER_AGENTS.safari26 });

  test('the tap leads to the install guide', async ({ page, context, member }) => {
    await withoutWorker(context);
    await logIn(page, member);
    await goTo(page, '/m/chat');
    await button(page, 'Tell me when support answers').click();
    await expect(page.getByRole('dialog', { name: 'Get the app' })).toContainText('Add to Home Screen');
  });
});

test('a browser without push is offered nothing', async ({ page, context, member, faultProxy }) => {
  await withoutWorker(context);
  await logIn(page, member);
  await goTo(page, '/m/set');
  await expect(field(page, 'dataSaver')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Notifications' })).toHaveCount(0);
  expect(faultProxy.requests(/wps\/push/)).toEqual([]);
});
