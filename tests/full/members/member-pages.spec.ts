import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  button,
  connectionBar,
  field,
  fillLogin,
  goTo,
  untilWorkerControls,
  withoutIdleSaving,
  withoutWorker,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import {
  dialog,
  expectAccessibleAndFits,
  footerMenu,
  link,
  NARROW,
  pageTitle,
} from '#tests/support/browser/screens.ts';
import { codeIn, PASSWORD, uniqueMobile, uniqueName } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { startOAuthProviders } from '#tests/support/servers/oauth-providers.ts';

test.use({ viewport: NARROW });

/** Each page, with a text that appears only when its data has loaded. */
const PAGES = {
  '/m/member/home': 'Next level: VIP 2',
  '/m/voucherCenter': '9,979.00 / 10,000.00',
  '/m/withdraw': 'Set a payment password first.',
  '/m/transaction/record': 'Closing balance',
  '/m/gameRecord': 'Rising Lantern',
  '/m/webEmail': '<b>Hello</b>',
  '/m/rewardCenter': 'Sign in for today',
  '/m/rewardCenter?part=missions': 'Weekly missions',
  '/m/rewardCenter?part=promotions': 'You have not joined or applied for any yet.',
  '/m/vip': 'Every member starts here.',
  '/m/member/manualRebate': 'Your rate at VIP 1',
  '/m/referral': 'Friends who joined (0)',
  '/m/securityCenter': 'This device',
  '/m/saferPlay': '21.00 so far',
  '/m/agent/home': 'Members who joined',
  '/m/member/agent/getSalaryContract': 'No contract',
  '/m/member/agent/getDevidendContract': 'Every month',
  '/m/member/agent/getHourContract': 'No contract',
};

test('every page is accessible at 320 px, and opens offline from its saved copy', async ({
  page,
  context,
  site,
  member,
  network,
}) => {
  const main = page.getByRole('main');
  await withoutIdleSaving(context);
  await site.studio.playDemoRound({ token: (await member.launch()).gameToken, key: randomUUID(), stake: 1000 });
  for (let count = 0; count < 21; count++)
    await site.call('topUp', { amount: 100, idempotencyKey: randomUUID() }, member);
  await asStaff(site, 'inbox send', { member: member.username, title: '<b>Hello</b>', message: 'Plain <i>text</i>' });
  await asStaff(site, 'members make-agent', { member: member.username });
  await asStaff(site, 'contracts offer', { agent: member.username, kind: 'dividend', tiers: '1,000,000:10:5' });
  await page.goto('/m/agent');
  await fillLogin(page, member);
  await expect(pageTitle(page)).toHaveText('Agent centre');

  async function walk(check) {
    for (const [path, text] of Object.entries(PAGES)) {
      await test.step(path, async () => {
        await goTo(page, path);
        await expect(main).toContainText(text);
        await check();
      });
    }
  }
  await walk(() => expectAccessibleAndFits(page));

  await goTo(page, '/m/transaction/record?category=deposit');
  await button(page, 'Load more').click();
  await expect(main.getByRole('listitem').filter({ hasText: '+1.00' })).toHaveCount(21);
  await button(page, 'Dates').click();
  await expectAccessibleAndFits(page);
  await button(page, 'Show').click();
  await expect(page).toHaveURL(/category=deposit&from=[\d-]{10}&to=[\d-]{10}$/);
  await goTo(page, '/m/webEmail');
  await page.getByRole('button', { name: /Hello.*Unread/ }).click();
  await expect(dialog(page)).toContainText('Plain <i>text</i>');
  await button(page, 'Done').click();
  await expect(main).not.toContainText('Unread');

  await untilWorkerControls(page);
  await network.off(context);
  await page.clock.setSystemTime(Date.now() + 50 * 3_600_000);
  await page.reload();
  await expect(pageTitle(page)).toHaveText('Inbox');
  await walk(() => expect(connectionBar(page)).toHaveText('Offline – showing copies saved 2 days ago'));
  await goTo(page, '/m/gameRecord?days=30');
  await expect(button(page, 'Retry')).toBeVisible();
  await expectAccessibleAndFits(page);
});

test('the base templates work, and pages are refused when their flag is off or the account is a trial', async ({
  page,
  context,
  redeploy,
  member,
  faultProxy,
}) => {
  await withoutWorker(context);
  await redeploy({ site: { mobileTemplate: { mem_cen: '0', dep_func: '0' } }, whitelabel: { MANPLAYREB3: false } });
  await page.goto('/m/withdraw');
  await button(page, 'Try it without an account').click();
  await expect(page).toHaveURL('/m/home');
  await button(page.getByRole('dialog', { name: 'This needs an account' }), 'Not now').click();

  await goTo(page, '/m/login?redirect=/m/member/home');
  await fillLogin(page, member);
  await expect(page.locator('[data-template="base"]')).toContainText('VIP 1');
  await expect(link(page, 'Rebate')).toHaveCount(0);
  await expectAccessibleAndFits(page);
  await link(page, 'Top up').click();
  await button(page, '500').click();
  await button(page, 'Top up for free').click();
  await button(page, 'Top up without limits').click();
  await expect(page.getByTestId('balance')).toHaveText('5,500.00');
  await page.evaluate(() => void (navigator.share = async ({ url }) => void (document.body.dataset.shared = url)));
  await link(footerMenu(page), 'Invite').click();
  await button(page, 'Share').click();
  await expect(page.locator('body')).toHaveAttribute('data-shared', /\/m\/register\?recommenderId=[\w-]{36}$/);
  const colourOf = (name) => link(footerMenu(page), name).evaluate((item) => getComputedStyle(item).color);
  expect(await colourOf(/^Member/)).toBe(await colourOf('Home'));
  expect(await colourOf('Invite')).not.toBe(await colourOf('Home'));
  await goTo(page, '/m/member/manualRebate');
  await expect(page.getByRole('heading', { name: 'Not available' })).toBeVisible();
  expect(faultProxy.requests(/wps\/rebate/)).toEqual([]);
});

test('a member links an account, changes their contacts, downloads their data and closes the account', async ({
  page,
  context,
  redeploy,
  member,
}) => {
  await withoutWorker(context);
  const providers = await startOAuthProviders();
  try {
    const site = await redeploy({ ...providers.settings, captcha: { proofBits: 4 } }, { secrets: providers.secrets });
    const main = page.getByRole('main');
    async function open(name) {
      await main.getByRole('button', { name }).click();
      await field(dialog(page), 'password').fill(PASSWORD);
    }
    await page.goto('/m/securityCenter');
    await fillLogin(page, member);

    // A slow provider answers after the sheet's history entry is popped, which must not cancel its page.
    let notePop;
    const popped = new Promise((resolve) => (notePop = resolve));
    await page.exposeFunction('notePop', () => notePop());
    await page.route(/response_type=code/, (route) => popped.then(() => route.continue()), { times: 1 });
    await open('Link Facebook');
    await page.evaluate(() => navigation.addEventListener('currententrychange', () => window.notePop()));
    await page.keyboard.press('Enter');
    await page.getByLabel('Account', { exact: true }).fill(uniqueName());
    await button(page, 'Allow').click();
    await expect(button(page, 'Unlink Facebook')).toBeVisible();
    await expect(page).toHaveURL('/m/securityCenter');

    for (const [name, control, value] of [
      ['Mobile number', 'mobileNum', uniqueMobile()],
      ['Email', 'email', 'new@example.com'],
    ]) {
      await open(name);
      await field(page, control).fill(value);
      await button(page, 'Get code').click();
      await expect(dialog(page)).toContainText('We have sent a code');
      await field(page, 'verificationCode').fill(codeIn(site.lastMessageTo(value)));
      await page.keyboard.press('Enter');
      await expect(main.getByRole('button', { name })).toContainText(value.slice(-4));
    }

    await button(page, 'Log out Unknown device').click();
    await expect(page.getByText('That device is logged out.')).toBeVisible();
    expect((await site.call('memberInfo', {}, member)).errorCode).toBe('session.expired');

    await open('Download my data');
    const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toMatchObject({
      profile: { email: 'new@example.com' },
      transactions: [{ kind: 'welcome' }],
      rounds: [],
    });

    await open('Close my account');
    await field(page, 'understood').check();
    await button(page, 'Close it for good').click();
    await expect(page.getByText('Your account is closed.')).toBeVisible();
    await expect(page).toHaveURL('/m/home');
    expect((await site.call('login', member)).errorCode).toBe('login.wrong_credentials');
  } finally {
    await providers.close();
  }
});
