import {
  button,
  field,
  fillLogin,
  goTo,
  headerBalance,
  logIn,
  logOut,
  withoutWorker,
} from '#tests/support/browser/app.ts';
import { expect, expectAccessible, test as base } from '#tests/support/browser/office.ts';
import { byName } from '#tests/support/gateway/passkeys.ts';
import { PASSWORD, uniqueName } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { faults, startFaultProxy } from '#tests/support/servers/fault-proxy.ts';

const test = base.extend({ baseURL: ({ faultProxy }, use) => use(byName(faultProxy.url)) });

/** Chromium's virtual authenticator, whose user agrees to everything. */
async function addAuthenticator(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('WebAuthn.enable');
  await session.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}

/** That user would pick the autofill's suggestion at once, so a tab has autofill only after `turnOnAutofill`. */
const holdAutofill = (context) =>
  context.addInitScript(() => {
    if (!window.PublicKeyCredential) return;
    PublicKeyCredential.isConditionalMediationAvailable = () => Promise.resolve('autofill' in sessionStorage);
  });
const turnOnAutofill = (page) => page.evaluate(() => sessionStorage.setItem('autofill', 'on'));

const passkeyButton = (page) => button(page, 'Log in with a passkey');

test.beforeEach(async ({ page, context, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  await withoutWorker(context);
  await holdAutofill(context);
  await addAuthenticator(page);
});

test('a member takes the offer, and then logs in with one tap or by autofill, with no password stored', async ({
  page,
  member,
  site,
  faultProxy,
}) => {
  await logIn(page, member, { remember: true });
  await button(page, 'Add a passkey').click();
  await expect(page.getByText('Your passkey is saved.')).toBeVisible();
  await logOut(page);
  await page.goto('/m/login');
  await expect(field(page, 'username')).toHaveValue(member.username);
  await expect(field(page, 'password')).toHaveValue('');
  await expectAccessible(page);

  await fillLogin(page, member, { remember: true });
  await expect(headerBalance(page)).toHaveText(/\d/);
  await logOut(page);
  await goTo(page, '/m/login');
  await expect(field(page, 'username')).toHaveValue(member.username);
  await expect(field(page, 'password')).toHaveValue('');

  await passkeyButton(page).click();
  await expect(headerBalance(page)).toHaveText(/\d/);
  const [{ body }] = faultProxy.requests(/passkey\/login$/);
  const replay = await page.evaluate(
    async (sent) => (await fetch('/wps/passkey/login', { method: 'POST', body: sent })).json(),
    body,
  );
  expect(replay.success).toBe(false);

  await logOut(page);
  await turnOnAutofill(page);
  await goTo(page, '/m/login');
  await expect.poll(() => faultProxy.requests(/passkey\/login$/).length).toBe(3);
  await expect(headerBalance(page)).toHaveText(/\d/);

  // The browser lets any port of the host use the passkey, so it is the gateway that must refuse another origin.
  const elsewhere = await startFaultProxy(site.url);
  const { value } = await page.evaluate(async () =>
    (await fetch(`/wps/passkey/login/options?origin=${origin}`)).json(),
  );
  const send = async () => {
    const assertion = await page.evaluate(async (options) => {
      const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(options);
      const { id, response } = ((await navigator.credentials.get({ publicKey })) as PublicKeyCredential).toJSON();
      return { credentialId: id, ...response };
    }, value);
    const answer = await fetch(`${byName(faultProxy.url)}/wps/passkey/login`, {
      method: 'POST',
      body: JSON.stringify(assertion),
    });
    return (await answer.json()).errorCode;
  };
  await page.goto(`${byName(elsewhere.url)}/robots.txt`);
  expect(await send()).toBe('passkey.refused');
  elsewhere.close();
  await page.goto('/robots.txt');
  expect([await send(), await send()]).toEqual([undefined, 'passkey.expired']);
});

test('the offer waits for a popup and can be declined for good, and the security centre manages passkeys', async ({
  page,
  member,
  faultProxy,
  memberPopups: _shown,
}) => {
  await page.goto('/m/login');
  await fillLogin(page, member);
  const sheet = page.getByRole('dialog');
  await expect(sheet).toBeVisible();
  await expect(page.getByText('Do not ask again')).toHaveCount(0);
  await button(sheet, 'Close').click();
  await button(page, 'Do not ask again').click();
  await logOut(page);
  await page.goto('/m/login');
  const offersBefore = faultProxy.requests(/passkey\/list/).length;
  await fillLogin(page, member);
  await expect(headerBalance(page)).toHaveText(/\d/);
  await expect(button(page, 'Do not ask again')).toHaveCount(0);
  expect(faultProxy.requests(/passkey\/list/)).toHaveLength(offersBefore);

  await goTo(page, '/m/securityCenter');
  const card = page.getByRole('region', { name: 'Passkeys' });
  await button(card, 'Add a passkey').click();
  await field(sheet, 'password').fill(member.password);
  faultProxy.inject(faults.lostAnswer, /passkey\/add$/);
  await button(sheet, 'Continue').click();
  await expect(card.getByRole('listitem')).toHaveCount(1);

  await card.getByRole('button', { name: /^Rename/ }).click();
  await field(sheet, 'name').fill('<b>My phone');
  await button(sheet, 'Save').click();
  await expect(sheet).toHaveCount(0);
  await expectAccessible(page);
  await button(card, 'Remove <b>My phone').click();
  await button(sheet, 'Use a passkey').click();
  await expect(button(sheet, 'Passkey accepted')).toBeFocused();
  await button(sheet, 'Remove').click();
  await expect(card.getByRole('listitem')).toHaveCount(0);
});

test('nothing is offered at an IP address, or in a browser without WebAuthn', async ({ page, context, faultProxy }) => {
  await page.goto(`${faultProxy.url}/m/login`);
  await expect(field(page, 'username')).toHaveAttribute('autocomplete', 'username');
  await expect(passkeyButton(page)).toHaveCount(0);
  await context.addInitScript(() => delete window.PublicKeyCredential);
  await page.goto('/m/login');
  await expect(field(page, 'username')).toHaveAttribute('autocomplete', 'username');
  await expect(passkeyButton(page)).toHaveCount(0);
});

test('a member of staff joins with a passkey, and logs in with it in place of a code', async ({
  page,
  site,
  context,
}) => {
  await context.addInitScript(() => location.host && localStorage.setItem('office-language', 'en'));
  const { link, username } = await asStaff(site, 'staff invite', { name: uniqueName(), role: 'analyst' });
  await page.goto(link);
  await field(page, 'password').fill(PASSWORD);
  await field(page, 'confirmPassword').fill(PASSWORD);
  await page.getByRole('radio', { name: 'Passkey' }).check();
  await button(page, 'Accept the invitation').click();
  await expect(button(page, 'I have saved them')).toBeVisible();
  await button(page, 'I have saved them').click();
  await expect(button(page, 'Menu')).toBeVisible();

  await context.clearCookies();
  await page.goto('/office/account');
  await field(page, 'username').fill(username);
  await field(page, 'password').fill(PASSWORD);
  await button(page, 'Log in').click();
  await button(page, 'Use a passkey').click();
  await expect(page.getByRole('region', { name: 'Passkeys' }).getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  const codes = page.getByRole('region', { name: 'Recovery codes' });
  await button(codes, 'Use a passkey').click();
  await expect(button(codes, 'Passkey accepted')).toBeVisible();
  await button(codes, 'Make new codes').click();
  await expect(codes.getByRole('listitem')).toHaveCount(10);
});
