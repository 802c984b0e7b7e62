import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#server/platform/paths.ts';
import { titleOf } from '#studio/server/titles.ts';
import { rulesOf } from '#studio/shared/rule-book.ts';
import { gameOf } from '#studio/shared/rules.ts';
import {
  button,
  cachedUrls,
  goTo,
  logIn,
  logOut,
  returnToForeground,
  untilHomeIsSaved,
  untilWorkerControls,
  withoutIdleSaving,
} from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { dialog, expectAccessibleAndFits, link } from '#tests/support/browser/screens.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

const frame = (page) => page.frameLocator('iframe');
const freePlay = ({ nodeId }) => `/m/play?freePlay=1&nodeId=${nodeId}`;
const saveButton = (page) => button(page, 'Save for offline play');
const savedIds = async (page) =>
  (await cachedUrls(page, 'games')).flatMap((url) => /titles\/(.+)\.json/.exec(url)?.[1] ?? []);
const expectPractice = (page) => expect(frame(page).getByTestId('ribbon')).toContainText('Offline');

/** One title of each solo game, starting with the hottest. */
async function soloTitles(site) {
  const titles = new Map();
  const hot = (await site.call('hotGames', { pageSize: 20 })).value.list;
  const pages = await Promise.all([1, 2].map((pageNo) => site.call('gameList', { pageNo, pageSize: 200 })));
  for (const game of [...hot, ...pages.flatMap(({ value }) => value.games)]) {
    const title = titleOf(game.gameId);
    const isSavable = rulesOf(title).kind === 'solo' && game.supportPlay === 0 && !game.disabled && !game.isGameH5;
    if (isSavable && !titles.has(gameOf(title.rulesId))) titles.set(gameOf(title.rulesId), game);
  }
  return [...titles.values()];
}

async function openOnce(page, { nodeId }) {
  await goTo(page, `/m/play?nodeId=${nodeId}`);
  await expect.poll(() => savedIds(page)).toContain(nodeId);
}

/** A release whose boot script, and so whose policy, differs. */
function anotherRelease() {
  const dist = temporaryFolder();
  for (const name of ['app', 'renderer']) symlinkSync(packagePath(`dist/${name}`), join(dist, name), 'junction');
  cpSync(packagePath('dist/shell'), join(dist, 'shell'), { recursive: true });
  const page = join(dist, 'shell/index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script>', '$&window.release=2;'));
  return dist;
}

test.beforeEach(async ({ page, context, member }) => {
  await withoutIdleSaving(context);
  await logIn(page, member, { remember: true });
  await untilWorkerControls(page);
});

test('a game that was opened once plays offline, also after an update and a change of brand', async ({
  page,
  context,
  site,
  member,
  network,
  faultProxy,
  redeploy,
}) => {
  const [game] = await soloTitles(site);
  await untilHomeIsSaved(page);
  await openOnce(page, game);
  const files = faultProxy.requests(/^\/studio\/(?!api)/).map(({ url }) => url);
  expect(files).toEqual([...new Set(files)]);

  await test.step('the lobby marks it and lists it', async () => {
    await button(page, 'Back').click();
    await network.off(context);
    await expect(link(page, `Play offline: ${game.gameName}`).first()).toBeVisible();
    await page.getByRole('button', { name: 'Offline games 1' }).click();
    await expect(link(dialog(page), game.gameName)).toBeVisible();
    await expectAccessibleAndFits(page);
    await link(dialog(page), game.gameName).click();
    await expectPractice(page);
  });

  await test.step('it plays in its sandbox, on practice credit', async () => {
    await expect(page.locator('iframe')).toHaveAttribute('sandbox', 'allow-scripts');
    expect(
      await frame(page)
        .locator('body')
        .evaluate(() => origin),
    ).toBe('null');
    await expect(frame(page).getByTestId('balance')).toHaveText('10,000.00');
    await frame(page).locator('#play').click();
    await expect(frame(page).getByTestId('spins')).toHaveText('1', { timeout: 90_000 });
    await goTo(page, '/m/home');
    await network.on(context);
    expect(await member.balance()).toBe(500_000);
  });

  await test.step('it opens under the next release, in the new colours and another language', async () => {
    await redeploy(
      { brand: { name: 'Orchid </script>', colors: { accent: '#7c3aed' } } },
      { distDir: anotherRelease() },
    );
    await returnToForeground(page);
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await network.off(context);
    await page.goto(`${freePlay(game)}&lang=th`);
    expect(await page.evaluate(() => window.release)).toBe(2);
    await expect(frame(page).getByTestId('ribbon')).toContainText('ออฟไลน์');
    expect(
      await frame(page)
        .locator('body')
        .evaluate(() => document.fonts.size),
    ).toBeGreaterThan(0);
    await expect(frame(page).locator('#play')).toHaveCSS('background-image', /rgb\(124, 58, 237\)/);
  });
});

test('every solo game opens with no network, and Settings removes them', async ({ page, context, site, network }) => {
  const games = await soloTitles(site);
  for (const game of games) await openOnce(page, game);
  await goTo(page, '/m/set');
  await network.off(context);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  for (const game of games) {
    await goTo(page, freePlay(game));
    await expect(page.getByTitle(game.gameName, { exact: true })).toBeVisible();
    await expectPractice(page);
  }

  await goTo(page, '/m/set');
  await page.getByRole('button', { name: /^Offline games [\d.]+ MB used/ }).click();
  await button(page, `Remove: ${games[0].gameName}`).click();
  await expect.poll(() => savedIds(page)).toHaveLength(games.length - 1);
  await expectAccessibleAndFits(page);
  await button(page, 'Remove all').click();
  await expect.poll(() => cachedUrls(page, 'games')).toEqual([]);
  await goTo(page, freePlay(games[0]));
  await expect(page.getByRole('alert')).toContainText('No connection.');
});

test('a full device, a silent network, a break and a logout', async ({
  page,
  context,
  site,
  member,
  network,
  faultProxy,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  const [game] = await soloTitles(site);
  await untilHomeIsSaved(page);

  await test.step('with no room the game still plays, and is saved once there is some', async () => {
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin: faultProxy.url, quotaSize: 1 });
    await page.goto(freePlay(game));
    await saveButton(page).click();
    await expect(page.getByText('There is no room for this game.')).toBeVisible();
    await expect(frame(page).getByTestId('balance')).toHaveText('10,000.00');
    expect(await cachedUrls(page, 'games')).toEqual([]);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin: faultProxy.url });
    await saveButton(page).click();
    await expect(saveButton(page)).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('play for coins offers practice, which opens although nothing answers', async () => {
    faultProxy.inject(faults.overloaded, /launchGame/);
    await goTo(page, `/m/play?nodeId=${game.nodeId}`);
    await expect(button(page, 'Retry')).toBeVisible();
    await network.off(context);
    await expect(button(page, 'Play offline')).toBeVisible();
    faultProxy.clearFaults();
    faultProxy.inject(faults.silence);
    await context.setOffline(false);
    await button(page, 'Play offline').click();
    await expectPractice(page);
    faultProxy.clearFaults();
  });

  await test.step('a break that began elsewhere closes it, once the device has heard of it', async () => {
    await site.call('takeBreak', { days: 1 }, { token: member.token });
    await page.reload();
    await expect(page.getByText(/You are on a time-out until/)).toBeVisible();
    await network.off(context);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'You are taking a break' })).toBeVisible();
    await expect(page.locator('iframe')).toHaveCount(0);
  });

  await test.step('without a session it asks for a login', async () => {
    await goTo(page, '/m/home');
    await logOut(page);
    await expect(page.getByRole('button', { name: /^Offline games/ })).toHaveCount(0);
    await page.goto(freePlay(game));
    await expect(page).toHaveURL(/m\/login/);
  });
});
