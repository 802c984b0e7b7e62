import { formatCoins } from '#contract/core/coins.ts';
import {
  button,
  fillLogin,
  fillRegistration,
  goTo,
  headerBalance,
  logIn,
  workerOnlyIfTagged,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import {
  rewriteValue,
  dialog,
  expectAccessibleAndFits,
  fact,
  NARROW,
  pageTitle,
} from '#tests/support/browser/screens.ts';
import { expectToast } from '#tests/support/browser/toasts.ts';
import { PASSWORD, uniqueName } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { advanceToDraw } from '#tests/support/gateway/studio-client.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

test.use({ viewport: NARROW });
test.beforeEach(workerOnlyIfTagged);

const main = (page) => page.getByRole('main');

async function logInAsAgent(page, site, member) {
  const { agentCode } = await asStaff(site, 'members make-agent', { member: member.username });
  await page.goto('/m/agent');
  await fillLogin(page, member);
  await expect(pageTitle(page)).toHaveText('Agent centre');
  return agentCode;
}

test('a reward that another device has collected is not reported as added', async ({
  page,
  site,
  member,
  faultProxy,
}) => {
  const collect = (name) => () => page.getByRole('button', { name: `Collect ${name}` }).click();
  await site.call('setPaymentPassword', { password: PASSWORD, paymentPassword: '135790' }, member);
  await site.call('setReminder', { minutes: 60 }, member);
  await logIn(page, member);
  await goTo(page, '/m/rewardCenter');
  await expect(button(page, 'Sign in for today')).toBeVisible();

  await site.call('claimReward', { kind: 'signIn' }, member);
  await expectToast(page, 'Already collected.', 3000, () => button(page, 'Sign in for today').click());
  await expect(main(page)).toContainText('You have signed in today.');
  await page.getByRole('link', { name: /^Missions/ }).click();
  await expectToast(page, '200.00 coins added.', 3000, collect('Set a payment password'));

  // A gateway that does not say which request paid.
  faultProxy.inject(
    rewriteValue(({ repeated: _repeated, ...rewards }) => rewards),
    /reward\/claim/,
  );
  await expectToast(page, 'This reward is collected.', 3000, collect('Set a limit'));
});

test('a promotion that another device has joined says so, and its transaction has its name', async ({
  page,
  site,
  member,
}) => {
  await logIn(page, member);
  await goTo(page, '/m/activityDetail?id=demo-sign-in');
  await expect(button(page, 'Join this promotion')).toBeVisible();
  const { title } = (await site.call('joinPromotion', { promotionId: 'demo-sign-in' }, member)).value;
  await expectToast(page, 'You had already joined. No coins were added this time.', 3000, () =>
    button(page, 'Join this promotion').click(),
  );
  await goTo(page, '/m/transaction/record');
  await expect(main(page).getByRole('listitem').first()).toContainText(title);
});

test('an agent\'s Invite link adds to the downline, where a closed account shows as "Closed account"', async ({
  page,
  browser,
  site,
  member: agent,
}) => {
  const agentCode = await logInAsAgent(page, site, agent);
  await goTo(page, '/m/referral');
  // The agent centre has a link too.
  await expect(pageTitle(page)).toHaveText('Invite friends');
  await expect(page.getByTestId('shared-link')).toContainText(`affiliateCode=${agentCode}`);
  await expectAccessibleAndFits(page);

  const recruit = { username: uniqueName(), password: PASSWORD };
  const phone = await browser.newPage({ serviceWorkers: 'block' });
  await phone.goto(await page.getByTestId('shared-link').textContent());
  await fillRegistration(phone, recruit);
  await expect(headerBalance(phone)).toHaveText('5,000.00');
  await phone.close();
  await goTo(page, '/m/agent/home');
  const downline = page.getByRole('region', { name: 'Downline' });
  await expect(downline).toContainText(recruit.username);

  await site.call('closeAccount', recruit, (await site.call('login', recruit)).value);
  await goTo(page, '/m/referral');
  await expect(page.getByRole('region', { name: 'Friends who joined (1)' })).toContainText('Closed account');
  await goTo(page, '/m/agent/home');
  await expect(downline).toContainText('Closed account');
});

test('accepting a replaced offer shows the new one, and its payment row shows how it was calculated', async ({
  page,
  redeploy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  // Jobs run here more than a week ahead, so other tests must not share the database.
  const site = await redeploy({ sessions: { idleMinutes: 20_000, totalMinutes: 20_000 } }, { database: null });
  const agent = await site.newMember();
  const offer = (tiers) =>
    asStaff(site, 'contracts offer', { agent: agent.username, kind: 'dividend', period: 'week', tiers });
  async function accept() {
    await button(page, 'Accept').click();
    await button(page, 'Confirm').click();
  }
  const agentCode = await logInAsAgent(page, site, agent);
  await offer('1:1:50');
  await goTo(page, '/m/member/agent/getDevidendContract');
  await expect(page.getByRole('cell', { name: '50%' })).toBeVisible();
  await offer('1:1:10');
  await expectToast(page, 'That offer was replaced. Read the new one before you answer.', 8000, accept);
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'New offer' })).toContainText('10%');
  await accept();
  await expect(page.getByRole('region', { name: 'In force' })).toContainText('10%');

  const recruit = await site.newMember({ affiliateCode: agentCode });
  const { gameToken: token } = await recruit.launch();
  await site.studio.playDemoRound({ token, key: 'the-first-round-of-a-recruit', stake: 100_000 });
  const lost = Math.max(0, 500_000 - (await recruit.balance()));
  site.advanceClock(8 * 86_400_000);
  await site.jobs.runAll();
  await page.reload();
  const payments = page.getByRole('region', { name: 'Latest payments' });
  await expect(fact(payments, 'Turnover')).toHaveText('1,000.00');
  await expect(fact(payments, 'Your share')).toHaveText(`10% of ${formatCoins(lost)}`);
  await expectAccessibleAndFits(page);
});

test("a ticket that is retried after its draw shows the draw's result", async ({
  page,
  redeploy,
  faultProxy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  // This game's draws are further apart than the test's timeout.
  const gameId = 'moonlight-lotto';
  const site = await redeploy();
  const member = await site.newMember();
  await advanceToDraw(site, gameId);
  await page.goto((await member.launch(gameId)).gameUrl.replace(site.url, ''));
  const buy = page.getByRole('button', { name: /^Buy number/ });
  await expect(buy).toBeEnabled();
  // The page's origin is `null`, so the browser sends a CORS preflight first.
  const passOn = faults.rewrite((answer) => answer);
  faultProxy.inject((call) => (call.request.method === 'POST' ? faults.lostAnswer(call) : passOn(call)), /api\/round/);
  consoleErrors.allow(/api\/round.*CORS/);
  await buy.click();
  await expect(button(page, 'Try again')).toBeVisible();
  faultProxy.clearFaults();
  await advanceToDraw(site, gameId);
  await button(page, 'Try again').click();

  await expect(page.getByRole('status').filter({ hasText: /^Drawn: / })).toBeAttached();
  await expect(page.locator('#result')).not.toContainText('You hold');
  await expect(page.getByTestId('balance')).toHaveText(formatCoins(await member.balance()));
});
