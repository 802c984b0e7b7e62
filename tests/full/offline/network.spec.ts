import { eq } from 'drizzle-orm';
import { games } from '#server/catalogue/tables.ts';
import { NETWORK_TIMEOUT_MS } from '#sw/protocol.ts';
import {
  button,
  cachedUrls,
  connectionBar,
  field,
  fillLogin,
  fillRegistration,
  inDatabase,
  goTo,
  returnToForeground,
  savedKeys,
  tiles,
  visitHome,
  withoutIdleSaving,
} from '#tests/support/browser/app.ts';
import { expect, test as base } from '#tests/support/browser/fixtures.ts';
import { PASSWORD, uniqueName } from '#tests/support/gateway/site.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

const test = base.extend({
  /** Renames the first hot game, as an operator would. */
  rename: async ({ site }, use) => {
    const isFirst = eq(games.nodeId, '1001');
    const [{ name }] = await site.db.select().from(games).where(isFirst);
    await use((en) =>
      site.db
        .update(games)
        .set({ name: { ...name, en } })
        .where(isFirst),
    );
    await site.db.update(games).set({ name }).where(isFirst);
  },
});

test.beforeEach(async ({ context, consoleErrors }) => {
  consoleErrors.allowFailedRequests();
  await withoutIdleSaving(context);
});

const CALLS = /^\/wps\//;
const HOT = '/wps/game/hot?language=en&pageSize=20';
const firstTile = (page) => tiles(page).first();
const workerCopy = (page) => page.evaluate(async (url) => (await caches.match(url)).text(), HOT);

test("a game's new name reaches the open screen even when its length and the headers are unchanged", async ({
  page,
  faultProxy,
  rename,
}) => {
  faultProxy.servesShell = true;
  faultProxy.inject(
    faults.rewrite(({ body }) => ({ status: 200, headers: { 'content-type': 'application/json' }, body })),
    /game\/hot/,
  );
  await visitHome(page);
  await rename('Amber Phoenix');
  const held = faultProxy.holdNext(/game\/hot/);
  await page.reload();
  const release = await held;
  await expect(firstTile(page)).toContainText('Ember Phoenix');
  release();
  await expect(firstTile(page)).toContainText('Amber Phoenix');
  await rename('Umber Phoenix');
  await returnToForeground(page);
  await expect(firstTile(page)).toContainText('Umber Phoenix');
});

for (const [name, fault] of Object.entries({
  'hotel wi-fi answers with its page': faults.portalPage,
  'hotel wi-fi redirects': faults.portalRedirect,
  'the JSON is cut off': faults.cutOff,
  'the JSON has the wrong shape': faults.wrongShape,
  'a 503 arrives': faults.overloaded,
})) {
  test(`${name}: the saved copy is kept, also after a reload`, async ({ page, faultProxy, consoleErrors }) => {
    consoleErrors.allow(
      /script has an unsupported MIME type|script resource is behind a redirect|when fetching the script/,
    );
    await visitHome(page);
    faultProxy.inject(fault);
    for (const reopen of [() => returnToForeground(page), () => page.reload()]) {
      await reopen();
      await expect(connectionBar(page)).toContainText('Poor connection – showing copies saved just now');
      await expect(firstTile(page)).toContainText('Ember Phoenix');
    }
    expect(await workerCopy(page)).toContain('Ember Phoenix');
  });
}

/**
 * The app also retries automatically. The fault ends only with the press, so that only the press can fix the screen.
 */
async function failUntilPressed(page, faultProxy, fault, pattern) {
  await page.context().clearCookies();
  faultProxy.clearFaults();
  faultProxy.inject(faults.silence, /sw\.js/);
  const passOn = faults.rewrite((answer) => answer);
  faultProxy.inject(
    (exchange) => (exchange.request.headers.cookie === 'pressed=1' ? passOn : fault)(exchange),
    pattern,
  );
}

test('with no saved copy there is an error with Retry, for the status and for a list', async ({ page, faultProxy }) => {
  faultProxy.servesShell = true;
  await page.addInitScript(() => {
    // A hidden page does not retry periodically.
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    addEventListener('click', () => (document.cookie = 'pressed=1; path=/'), { capture: true });
  });
  await failUntilPressed(page, faultProxy, faults.cutOff, CALLS);
  await page.goto('/m/home');
  await expect(page.getByRole('alert')).toContainText('We could not reach the site.');
  await button(page, 'Retry').click();
  await expect(firstTile(page)).toContainText('Ember Phoenix');

  // No saved page holds a game of this class.
  await failUntilPressed(page, faultProxy, faults.overloaded, /gameClassify/);
  await goTo(page, '/m/slot-games?gameClassify=NONE');
  await expect(page.getByRole('alert')).toContainText('We could not reach the site.');
  await button(page, 'Retry').click();
  await expect(page.getByRole('heading', { name: 'No games found' })).toBeVisible();
});

test('Retry sends a new request while an earlier one still hangs', async ({ page, faultProxy }) => {
  faultProxy.inject(faults.silence, /sw\.js/);
  faultProxy.inject(faults.cutOff, /wps\/help/);
  await page.goto('/m/home');
  await expect(firstTile(page)).toBeVisible();
  await goTo(page, '/m/help');
  await expect(button(page, 'Retry')).toBeVisible();
  // With the clock stopped, the attempt that hangs cannot time out.
  await page.evaluate(() => (window.setTimeout = () => 0));
  const held = faultProxy.holdNext(/help\/list/);
  await button(page, 'Retry').click();
  await held;
  faultProxy.clearFaults();
  await button(page, 'Retry').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('on a network that never answers, saved screens open and an action times out', async ({
  page,
  faultProxy,
  member,
}) => {
  await visitHome(page);
  faultProxy.inject(faults.silence);
  // The page's long timers are disabled, to prove that the screen does not wait for a timeout.
  await page.addInitScript(() => {
    const start = setTimeout;
    window.held = true;
    window.setTimeout = (work, delay, ...rest) => (window.held && delay >= 500 ? 0 : start(work, delay, ...rest));
  });
  await page.reload({ waitUntil: 'commit' });
  await expect(firstTile(page)).toContainText('Ember Phoenix');
  await expect(connectionBar(page)).toBeEmpty();
  await page.evaluate(() => (window.held = false));

  await page.getByRole('link', { name: 'Log in' }).click();
  await fillLogin(page, member);
  await expect(page.getByRole('alert')).toHaveText('The network is too slow to answer. Please try again.');
  await expect(field(page, 'password')).toHaveValue(member.password);
  await expect(connectionBar(page)).toContainText('Poor connection – showing copies saved');
});

test('an answer whose body stalls times out and is cancelled, also without AbortSignal.any', async ({
  page,
  faultProxy,
  member,
}) => {
  await page.addInitScript(() => delete AbortSignal.any);
  await page.clock.install();
  await page.goto('/m/login');
  faultProxy.inject(faults.stalledBody, /session\/login/);
  const isLogin = (message) => message.url().includes('session/login');
  const [headers, cancelled] = [page.waitForResponse(isLogin), page.waitForEvent('requestfailed', isLogin)];
  await fillLogin(page, member);
  await headers;
  await page.clock.fastForward(NETWORK_TIMEOUT_MS);
  await expect(page.getByRole('alert')).toHaveText('The network is too slow to answer. Please try again.');
  await cancelled;
  expect(faultProxy.requests(/session\/login/)).toHaveLength(1);
});

test('a slow old search does not replace a newer one', async ({ page, faultProxy }) => {
  await page.goto('/m/search-games');
  const held = faultProxy.holdNext(/gameName=tiger/);
  await field(page, 'gameName').fill('tiger');
  const release = await held;
  await field(page, 'gameName').fill('mango season');
  await expect(tiles(page)).toHaveText([/Mango Season/]);
  const arrived = page.waitForEvent('requestfinished', (request) => request.url().includes('gameName=tiger'));
  release();
  await arrived;
  await expect(tiles(page)).toHaveText([/Mango Season/]);
  expect([...(await savedKeys(page)), ...(await cachedUrls(page, 'answers'))].join()).not.toContain('gameName');
});

test('the worker does not save a search that a page hands to it', async ({ page }) => {
  await visitHome(page);
  await page.evaluate(() => {
    for (const query of ['gameName=mango', 'vassalage=HANDED']) {
      const answer = { url: `/wps/game/list?${query}`, value: { games: [] }, requestedAt: Date.now() };
      navigator.serviceWorker.controller.postMessage({ type: 'save-answer', ...answer });
    }
  });
  const cached = async () => (await cachedUrls(page, 'answers')).join();
  await expect.poll(cached).toContain('HANDED');
  expect(await cached()).not.toContain('gameName');
});

test('a slow old revalidation does not replace a newer one in either cache', async ({ page, faultProxy, rename }) => {
  await visitHome(page);
  await page.evaluate((url) => {
    window.reports = [];
    navigator.serviceWorker.addEventListener(
      'message',
      ({ data }) => data.url === url && reports.push(data.value?.list[0].gameName),
    );
  }, HOT);
  const revalidate = () => page.evaluate((url) => fetch(url).then(() => {}), HOT);
  await rename('Older Phoenix');
  const held = faultProxy.holdNext(/game\/hot/);
  await revalidate();
  const release = await held;
  await rename('Newer Phoenix');
  await revalidate();
  await expect(firstTile(page)).toContainText('Newer Phoenix');
  release();
  await expect.poll(() => page.evaluate(() => reports.at(-1))).toBe('Older Phoenix');
  await expect(firstTile(page)).toContainText('Newer Phoenix');
  expect(await workerCopy(page)).toContain('Newer Phoenix');
  expect((await inDatabase(page, (records, key) => records.get(key), `shared:${HOT}`)).value.list[0].gameName).toBe(
    'Newer Phoenix',
  );
});

test("answers with no Date header and with Vary still work offline from the worker's cache, in each language", async ({
  page,
  context,
  faultProxy,
  network,
}) => {
  faultProxy.servesShell = true;
  faultProxy.inject(
    faults.rewrite(({ headers: { date: _date, ...headers }, ...answer }) => ({
      ...answer,
      headers: { ...headers, vary: 'Accept-Language' },
    })),
    CALLS,
  );
  await visitHome(page);
  await page.goto('/m/home?lang=th');
  await expect.poll(() => cachedUrls(page, 'answers')).toContain(HOT.replace('=en', '=th'));
  await network.off(context);
  await context.setExtraHTTPHeaders({ 'Accept-Language': 'fr' });
  for (const [language, name] of [
    ['en', 'Ember Phoenix'],
    ['th', 'ฟีนิกซ์เพลิง'],
  ]) {
    await inDatabase(page, (records) => records.clear());
    await page.goto(`/m/home?lang=${language}`);
    await expect(firstTile(page)).toContainText(name);
  }
});

test('after a month offline the saved screens open, with their age', async ({ page, context, network }) => {
  await visitHome(page);
  await network.off(context);
  await page.clock.install({ time: Date.now() + 31.5 * 86_400_000 });
  await page.reload();
  await expect(firstTile(page)).toContainText('Ember Phoenix');
  await expect(connectionBar(page)).toHaveText('Offline – showing copies saved 31 days ago');
});

test('a copy with a request time in the future is replaced once the clock is corrected', async ({ page, rename }) => {
  await visitHome(page);
  await page.goto('/robots.txt');
  await inDatabase(
    page,
    (records, key) => {
      records.get(key).onsuccess = ({ target }) => records.put({ ...target.result, stamp: Date.now() + 1e9 }, key);
    },
    `shared:${HOT}`,
  );
  await rename('Later Phoenix');
  await page.goto('/m/home');
  await expect(firstTile(page)).toContainText('Later Phoenix');
});

test('a register or a launch whose answer is lost is not sent again', async ({ page, faultProxy }) => {
  const account = { username: uniqueName(), password: PASSWORD };
  faultProxy.inject(faults.lostAnswer, /member\/register|launchGame/);
  await page.goto('/m/register');
  await fillRegistration(page, account);
  // The form's check of the username may get through meanwhile.
  await expect(page.getByRole('alert').filter({ hasText: /No connection\.|The connection is back\./ })).toBeVisible();
  await expect(field(page, 'username')).toHaveValue(account.username);

  await page.goto('/m/play?nodeId=1001');
  await fillLogin(page, account);
  await expect(page.getByRole('alert')).toContainText('No connection.');
  await returnToForeground(page);
  faultProxy.clearFaults();
  expect(faultProxy.requests(/member\/register|launchGame/).map(({ method }) => method)).toEqual(['PUT', 'GET']);
  await button(page, 'Retry').click();
  await expect(page.locator('iframe')).toBeVisible();
});

test('a network that returns without any event is noticed, and the screen refreshes itself', async ({
  page,
  faultProxy,
  rename,
}) => {
  await visitHome(page);
  faultProxy.inject(faults.unplugged, CALLS);
  await page.reload();
  await expect(connectionBar(page)).toContainText('Poor connection');
  await rename('Fresh Phoenix');
  faultProxy.clearFaults();
  await expect(firstTile(page)).toContainText('Fresh Phoenix', { timeout: 40_000 });
  await expect(connectionBar(page)).toBeEmpty();
});
