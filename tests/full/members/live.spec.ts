import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { formatCoins } from '#contract/core/coins.ts';
import { renewSession } from '#contract/identity/renew.ts';
import { members } from '#server/identity/members/tables.ts';
import { promotionClaims } from '#server/rewards/tables.ts';
import { goTo, headerBalance, logIn, tiles, visitHome, withoutIdleSaving } from '#tests/support/browser/app.ts';
import { expect, expectAccessible, test } from '#tests/support/browser/office.ts';
import { link } from '#tests/support/browser/screens.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { blankImage, pictureFile, sendApplication } from '#tests/support/gateway/uploads.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

test.beforeEach(async ({ context, redeploy, site, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  await withoutIdleSaving(context);
  await redeploy({ site: { liveUpdates: true } }, { shell: site.shell });
});

const setVisibility = (page, state) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, state);

const tokensOfStreams = ({ streams }) => [...streams].map(({ headers }) => headers.authorization ?? 'none');
const untilMemberIsLive = (proxy) =>
  expect.poll(() => tokensOfStreams(proxy)).toEqual([expect.stringMatching(/^Bearer/)]);
const topUp = (site, member) => site.call('topUp', { amount: 10_000, idempotencyKey: randomUUID() }, member);

async function apply(site, member) {
  const pictures = [pictureFile(await blankImage().jpeg().toBuffer())];
  await sendApplication(site, member, 'demo-thank-you', { remarks: 'Thank you', pictures });
  const [{ id }] = await site.db
    .select({ id: promotionClaims.id })
    .from(promotionClaims)
    .innerJoin(members, eq(members.id, promotionClaims.memberId))
    .where(eq(members.username, member.username));
  return id;
}

test("a visitor's idle app closes and opens with the site, under the worker", async ({ page, site, faultProxy }) => {
  await visitHome(page);
  await expect.poll(() => tokensOfStreams(faultProxy)).toEqual(['none']);
  try {
    await asStaff(site, 'maintenance', { state: 'on' });
    await expect(page.getByRole('heading', { name: 'Under maintenance' })).toBeVisible();
  } finally {
    await asStaff(site, 'maintenance', { state: 'off' });
  }
  await expect(tiles(page).first()).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test("a member's tabs share one stream, which survives a bad network and ends with the session", async ({
    page,
    context,
    site,
    member,
    faultProxy,
  }) => {
    await page.clock.install();
    await logIn(page, member);
    await untilMemberIsLive(faultProxy);

    await test.step('an approved reward shows, by requests that do not count as activity', async () => {
      const id = await apply(site, member);
      await asStaff(site, 'applications approve', { id: String(id) });
      await expect(headerBalance(page)).toHaveText(formatCoins(await member.balance()));
      expect(faultProxy.requests(/wallet\/balance/).at(-1).headers['x-background']).toBe('1');
    });

    async function expectNewBalance(tabs, cause = async () => {}) {
      await topUp(site, member);
      await cause();
      const balance = formatCoins(await member.balance());
      // The app may wait half a minute between two tries.
      for (const tab of tabs) await expect(headerBalance(tab)).toHaveText(balance, { timeout: 45_000 });
    }

    await test.step('a change during a gap shows afterwards, whether the stream was cut or fell silent', async () => {
      faultProxy.inject(faults.overloaded, /wps\/live/);
      for (const stream of faultProxy.streams) stream.cut();
      await expectNewBalance([page], async () => {
        faultProxy.clearFaults();
        await page.clock.fastForward(31_000);
      });
      await untilMemberIsLive(faultProxy);
      const [silent] = faultProxy.streams;
      silent.silence();
      await expectNewBalance([page], () => page.clock.fastForward(26_000));
      await expect.poll(() => faultProxy.streams.has(silent)).toBe(false);
    });

    await test.step('a second tab adds no stream, and hidden tabs have none', async () => {
      const second = await context.newPage();
      const [earlier] = faultProxy.streams;
      await second.goto('/m/home');
      await expect(headerBalance(second)).toHaveText(formatCoins(await member.balance()));
      await expect.poll(() => faultProxy.streams.has(earlier)).toBe(false);
      await untilMemberIsLive(faultProxy);
      await expectNewBalance([page, second]);
      await setVisibility(second, 'hidden');
      await expectNewBalance([page]);
      await setVisibility(page, 'hidden');
      await expect.poll(() => faultProxy.streams.size).toBe(0);
      await second.close();
      await setVisibility(page, 'visible');
      await untilMemberIsLive(faultProxy);
    });

    await test.step('the chat shows a reply, and does not poll', async () => {
      await goTo(page, '/m/chat');
      await expect(page.getByText('How can we help?')).toBeVisible();
      const reads = () => faultProxy.requests(/chat\/messages/).length;
      await site.call('sendChatMessage', { text: 'From my desk', idempotencyKey: randomUUID() }, member);
      await expect(page.getByRole('log')).toContainText('From my desk');
      const before = reads();
      await page.clock.fastForward(6000);
      await page.evaluate(() => fetch('/healthz'));
      expect(reads()).toBe(before);
      await asStaff(site, 'support reply', { member: member.username, message: 'Here we are.' });
      await expect(page.getByRole('log')).toContainText('Here we are.');
    });

    await asStaff(site, 'members log-out', { member: member.username });
    await expect(page).toHaveURL(/\/m\/login/);
    expect(faultProxy.requests(/wps\/live/).filter(({ url }) => !/^\/wps\/live\?sinceMs=\d+$/.test(url))).toEqual([]);
  });

  test('taps in a free game keep the session alive, though the wallet hears of none', async ({
    page,
    member,
    faultProxy,
  }) => {
    await logIn(page, member);
    await untilMemberIsLive(faultProxy);
    await goTo(page, '/m/play?gameId=ember-phoenix&gameType=RNG&vassalage=PG&freePlay=1');
    const meter = page.frameLocator('iframe').getByTestId('balance');
    await expect(meter).toHaveText(/\d/);
    const renewals = () => faultProxy.requests(new RegExp(renewSession.path)).length;
    const before = renewals();
    await page.clock.setFixedTime(Date.now() + 120_000);
    await expect.poll(() => meter.click({ force: true }).then(renewals)).toBeGreaterThan(before);
  });

  test("the back office's queues and chat follow the members, and the office locks when its session ends", async ({
    site,
    member,
    openOffice,
    faultProxy,
  }) => {
    const write = (text) => site.call('sendChatMessage', { text, idempotencyKey: randomUUID() }, member);
    const { office, staff } = await openOffice('support', 'support?queue=all');
    await expect.poll(() => faultProxy.streams.size).toBe(1);
    await write('Anyone there?');
    await expect(link(office, member.username)).toBeVisible();
    await expect.poll(() => faultProxy.requests(/support\/queue/).at(-1).headers['x-background']).toBe('1');
    await expectAccessible(office);
    await link(office, member.username).click();
    await expect(office.getByRole('log')).toContainText('Anyone there?');
    await write('Hello?');
    await expect(office.getByRole('log')).toContainText('Hello?');

    await staff.ask('staffLogout');
    await expect(office.getByRole('log')).toBeHidden();
    await expect.poll(() => faultProxy.streams.size).toBe(0);
  });
});
