import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { endSessionsOf } from '#server/staff/accounts/sessions.ts';
import { button, field, untilWorkerControls, withoutIdleSaving } from '#tests/support/browser/app.ts';
import { expect, expectAccessible, test } from '#tests/support/browser/office.ts';
import { acceptInvitation, newStaff, totpCode } from '#tests/support/gateway/office.ts';
import { PASSWORD, uniqueName } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';

/** `sw/index.ts` of release 0.1.0, bundled with its imports. Here it precaches only the lobby's page. */
const FIRST_WORKER = `self.__WB_MANIFEST = []; self.SHELL = { gatewayUrl: '', files: [{ url: '/index.html', revision: '0.1.0' }] };
${gunzipSync(readFileSync(new URL('worker-0.1.0.js.gz', import.meta.url))).toString()}`;

const heading = (page) => page.getByRole('heading', { level: 1 });
const invite = (site, role) => asStaff(site, 'staff invite', { name: uniqueName(), role });

async function logIn(scope, { username, password }, code = '') {
  await field(scope, 'username').fill(username);
  await field(scope, 'password').fill(password);
  await button(scope, 'Log in').click();
  if (!code) return;
  await expect(field(scope, 'code')).toBeFocused();
  await field(scope, 'code').fill(code);
  await field(scope, 'code').press('Enter');
}

test.beforeEach(async ({ context, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  await withoutIdleSaving(context);
  await context.addInitScript(() => location.host && localStorage.setItem('office-language', 'en'));
});

test("the demo's admin logs in at any address, beside the lobby's worker, and logs out", async ({ page }) => {
  await page.goto('/m/home');
  await untilWorkerControls(page);
  expect((await page.goto('/office/login')).fromServiceWorker()).toBe(false);
  await expect(field(page, 'password')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/office/staff');
  await logIn(page, { username: 'demo_admin', password: 'lantern-demo' });
  await expect(heading(page)).toHaveText('Staff');
  await expectAccessible(page);
  await button(page, 'Menu').click();
  await button(page, 'Log out').click();
  await expect(heading(page)).toHaveText('Back office');
});

test("an invitation is accepted, and the office used, where release 0.1.0's worker is installed", async ({
  page,
  site,
  faultProxy,
}) => {
  faultProxy.inject(
    ({ response }) => response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(FIRST_WORKER),
    /^\/sw\.js/,
  );
  await page.goto('/m/home');
  await untilWorkerControls(page);
  expect((await page.goto('/office/')).fromServiceWorker()).toBe(true);

  const { link, username } = await invite(site, 'analyst');
  await page.goto(link);
  const key = await page.getByRole('code').textContent();
  await page.reload();
  await expect(page.getByRole('code')).toHaveText(key);
  await field(page, 'password').fill(PASSWORD);
  await field(page, 'confirmPassword').fill(PASSWORD);
  await button(page, 'Accept the invitation').click();
  await expect(field(page, 'code')).toHaveAccessibleDescription(/Enter the 6 digits/);
  await expectAccessible(page);
  await field(page, 'code').fill(totpCode(site, key.replaceAll(' ', '')));
  await button(page, 'Accept the invitation').click();
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  const recoveryCode = await codes.first().textContent();
  await expectAccessible(page);
  await button(page, 'I have saved them').click();
  await expect(button(page, 'Menu')).toBeVisible();

  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toContain('/office/');
  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'Log out').click();
  await expect(heading(page)).toHaveText('Back office');
  await page.goto('/office');
  await logIn(page, { username, password: PASSWORD }, recoveryCode);
  await expect(button(page, 'Menu')).toBeVisible();
  await page.goto('/office/account');
  await expect(page.getByText('Unused codes: 9.')).toBeVisible();
  await expectAccessible(page);

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('has expired or has been used');
  expect((await page.goto('/m/home')).fromServiceWorker()).toBe(true);
});

test('a form outlasts the end of its session, but is not shown to someone else', async ({ page, site }) => {
  const invitation = await invite(site, 'admin');
  const admin = await acceptInvitation(site, invitation);
  const { id } = (await admin.call('staffSession')).value;
  const [name, again] = [uniqueName(), page.getByRole('dialog', { name: 'Log in again' })];
  async function inviteWithoutSession() {
    await button(page, 'Invite staff').click();
    await field(page, 'username').fill(name);
    await endSessionsOf(site, id);
    await button(page, 'Make the link').click();
    await expect(again).toBeVisible();
  }
  await page.goto('/office/staff');
  await logIn(page, admin, totpCode(site, admin.key, 1));

  await inviteWithoutSession();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await logIn(again, admin, admin.recoveryCodes[0]);
  await expect(again).toHaveCount(0);
  await expect(field(page, 'username')).toHaveValue(name);
  await button(page, 'Make the link').click();
  await expect(page.getByLabel('Invitation link')).toHaveValue(/invitation\.link#/);
  await button(page, 'Done').click();

  await inviteWithoutSession();
  await logIn(again, { username: 'demo_support', password: 'lantern-demo' });
  await expect(heading(page)).toHaveText('Your role cannot open this page');
  await expect(field(page, 'username')).toHaveCount(0);
});

test('an admin changes a role, resets and removes an account, and finds that in the audit log', async ({
  openOffice,
  site,
}) => {
  const { username, call } = await newStaff(site, 'support');
  const { office, staff } = await openOffice('admin', 'staff', { colorScheme: 'dark' });
  const [row, dialog] = [office.getByRole('row', { name: username }), office.getByRole('dialog')];
  await button(row, 'Change role').click();
  await office.getByRole('radio', { name: 'Analyst' }).check();
  await expectAccessible(office);
  await button(dialog, 'Save').click();
  await expect(row).toContainText('Analyst');

  await button(row, 'Reset').click();
  await button(dialog, 'Reset').click();
  await button(office, 'Done').click();
  await expect(row).toContainText('Invited, until');
  expect((await call('staffSession')).errorCode).toBe('session.expired');
  await button(row, 'Remove').click();
  await button(dialog, 'Remove').click();
  await expect(row).toHaveCount(0);

  await office.getByRole('table').getByRole('link', { name: staff.username }).click();
  const entries = office.getByRole('list', { name: 'Audit log' }).getByRole('listitem');
  await expect(entries).toHaveText([/Staff › Remove/, /Staff › Reset/, /Staff › Change role/]);
  await office.getByLabel('Action').selectOption('Staff › Change role');
  await expect(entries).toHaveCount(1);
  await office.setViewportSize({ width: 320, height: 640 });
  await office.reload();
  await expect(entries).toHaveCount(1);
  await expect(entries.getByRole('cell')).toHaveText(['Support', 'Analyst']);
  await expectAccessible(office);
});

test('a role sees only its own sections, and is told so at the address of another', async ({ openOffice }) => {
  const { office } = await openOffice('analyst', 'audit');
  await expect(heading(office)).toHaveText('Your role cannot open this page');
  await expectAccessible(office);
  await expect(office.getByRole('navigation').getByRole('link')).toHaveText([
    'Overview',
    'Reports',
    'App health',
    /^My account/,
  ]);
});

test('logging out asks before it ends the session under an unsaved form', async ({ openOffice }) => {
  const { office, staff } = await openOffice('admin', 'settings?tab=brand');
  await office.getByRole('textbox').first().fill('Unsaved');
  await button(office, 'Log out').click();
  await button(office, 'Stay').click();
  await expect(office.getByRole('dialog')).toHaveCount(0);
  expect(await staff.call('staffSession')).toMatchObject({ success: true });
  await button(office, 'Log out').click();
  await button(office, 'Leave').click();
  await expect(heading(office)).toHaveText('Back office');
});
