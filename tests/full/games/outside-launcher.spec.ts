import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, goTo, logIn, withoutWorker } from '#tests/support/browser/app.ts';
import { expect, test } from '#tests/support/browser/fixtures.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';
import { startLocalServer } from '#tests/support/servers/local-server.ts';

const GAME = `<!doctype html><title>River</title>
  <button onclick="document.documentElement.requestFullscreen()">Fill the screen</button>`;

test("a launcher's other host opens once the settings name it, with fullscreen and sound", async ({
  page,
  context,
  redeploy,
  consoleErrors,
}) => {
  const host = await startLocalServer((_, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(GAME),
  );
  const launcher = await startLocalServer((_, response) => response.writeHead(302, { Location: host.url }).end());
  const [publicKey, file] = ['acme.pem', 'content.csv'].map((name) => join(temporaryFolder(), name));
  const keys = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(publicKey, keys.publicKey.export({ type: 'spki', format: 'pem' }));
  const settingsWith = (frameOrigins) => ({
    games: { providers: { acme: { launchUrl: `${launcher.url}/?{token}`, publicKey, frameOrigins } } },
  });
  const site = await redeploy(settingsWith([]), { database: null, demo: false });
  for (const [kind, rows] of Object.entries({
    vendors: 'vendor,name,provider\nA,Acme,acme',
    games: 'nodeId,gameId,vendor,gameType,name\n1,river,A,RNG,River',
  })) {
    writeFileSync(file, rows);
    await asStaff(site, 'import', { kind, file }, settingsWith([]));
  }
  await withoutWorker(context);
  await logIn(page, await site.newMember());

  consoleErrors.allow(/frame-src/);
  const refused = page.waitForEvent('console', (message) => message.text().includes('frame-src'));
  await goTo(page, '/m/play?nodeId=1');
  await refused;

  await redeploy(settingsWith([host.url]), { database: site.database, demo: false });
  await page.reload();
  const game = page.frameLocator('iframe');
  await button(game, 'Fill the screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('IFRAME');
  expect(await game.locator('body').evaluate(() => document.featurePolicy.allowsFeature('autoplay'))).toBe(true);
  await Promise.all([host.close(), launcher.close()]);
});
