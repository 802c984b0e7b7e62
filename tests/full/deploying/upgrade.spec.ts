import { join } from 'node:path';
import { formatCoins } from '#contract/core/coins.ts';
import { packageRoot } from '#server/platform/paths.ts';
import { VERSION } from '#server/platform/version.ts';
import { buildFirstRelease, hasFirstRelease } from '#tests/bench/first-release.ts';
import {
  button,
  goTo,
  headerBalance,
  logIn,
  nodeIds,
  returnToForeground,
  tiles,
  untilHomeIsSaved,
  withoutIdleSaving,
} from '#tests/support/browser/app.ts';
import { expect, test as base } from '#tests/support/browser/fixtures.ts';
import { emptyPostgresDatabase, temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { startServer } from '../../../scripts/lib/server.js';

const test = base.extend({
  /** Runs a release's command, until it prints its address or exits. */
  lantern: async ({}, use) => {
    const started = [];
    await use(async (folder, location, ...words) => {
      const settings = { ...location, LANTERN_DEMO: '1' };
      started.push(await startServer(settings, [join(folder, 'dist/server/lantern.js'), ...words], temporaryFolder()));
      return started.at(-1);
    });
    for (const command of started) await command.stop();
  },
});

const EMPTY_LOCATIONS = {
  'the embedded database': async () => ({ DATA_DIR: temporaryFolder() }),
  PostgreSQL: async () => ({ DATABASE_URL: (await emptyPostgresDatabase()).url }),
};

test.skip(!hasFirstRelease(), 'This clone lacks the commit of release 0.1.0.');
// These tests run in one worker, so that the first release is built once.
test.describe.configure({ mode: 'default', timeout: 240_000 });
let firstRelease;
test.beforeAll(async () => {
  test.setTimeout(240_000);
  firstRelease = await buildFirstRelease();
});

async function spin(page) {
  await goTo(page, '/m/home');
  await tiles(page).first().click();
  const game = page.frameLocator('iframe');
  await button(game, 'Spin').click();
  await expect(game.getByTestId('spins')).toHaveText('1');
  await goTo(page, '/m/home');
}

async function update(page, version) {
  await goTo(page, '/m/set');
  await returnToForeground(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click({ timeout: 45_000 })]);
  await expect(page.getByRole('button', { name: /^Check for update/ })).toContainText(version);
}

for (const [name, emptyLocation] of Object.entries(EMPTY_LOCATIONS)) {
  test(`on ${name}, a site moves from 0.1.0 and back while an installed app stays open`, async ({
    lantern,
    faultProxy,
    startPhone,
    network,
    consoleErrors,
  }) => {
    consoleErrors.allowFailedRequests();
    const [location, backup] = [await emptyLocation(), join(temporaryFolder(), 'before.backup')];
    const { call, newMember } = gatewayClient(faultProxy.url);
    let gateway;
    async function serve(folder, where) {
      await gateway?.stop();
      gateway = await lantern(folder, where, 'start');
      expect(gateway.url, gateway.output()).toBeDefined();
      faultProxy.upstream = gateway.url;
    }
    async function command(folder, where, ...words) {
      const { exited, output } = await lantern(folder, where, ...words);
      expect(await exited, output()).toBe(0);
    }

    await serve(firstRelease, location);
    const member = await newMember();
    const rounds = async () => (await call('gameRecord', {}, member)).value.rounds;
    const { context, page } = await startPhone({ standalone: true });
    async function expectTheirData(roundCount) {
      await expect.poll(rounds).toHaveLength(roundCount);
      await goTo(page, '/m/favorite');
      await expect.poll(() => nodeIds(page)).toEqual(['1001']);
      await goTo(page, '/m/home');
      await returnToForeground(page);
      await expect(headerBalance(page)).toHaveText(formatCoins(await member.balance()));
    }

    await test.step('a member plays in the first release, and the operator takes a backup', async () => {
      await withoutIdleSaving(context);
      await context.addInitScript(() => window === top && localStorage.setItem('lantern.language', 'en'));
      await call('addFavourite', { nodeId: '1001' }, member);
      await logIn(page, member, { remember: true });
      await untilHomeIsSaved(page);
      await spin(page);
      await expectTheirData(1);
      await command(firstRelease, location, 'backup', backup);
    });

    await test.step('the old app goes on playing against the new gateway', async () => {
      await page.evaluate(() => (window.isSamePage = true));
      await serve(packageRoot, location);
      await expectTheirData(1);
      await spin(page);
      await expectTheirData(2);
      expect(await page.evaluate(() => window.isSamePage)).toBe(true);
      await command(packageRoot, location, 'ledger', 'check');
    });

    await test.step('it updates, stays logged in, and opens offline', async () => {
      await update(page, VERSION);
      await expectTheirData(2);
      const balance = formatCoins(await member.balance());
      await network.off(context);
      await page.reload();
      await expect(headerBalance(page)).toHaveText(balance);
      await expect(tiles(page).first()).toBeVisible();
      await network.on(context);
    });

    await test.step('the operator goes back to the backup, and the phone follows', async () => {
      const earlier = await emptyLocation();
      await command(firstRelease, earlier, 'restore', backup);
      await serve(firstRelease, earlier);
      await update(page, '0.1.0');
      await expectTheirData(1);
    });
  });
}
