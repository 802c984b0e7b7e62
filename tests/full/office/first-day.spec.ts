import { button, field, fillRegistration, headerBalance, tiles, withoutWorker } from '#tests/support/browser/app.ts';
import { expect, expectAccessible, test } from '#tests/support/browser/office.ts';
import { emptyPostgresDatabase } from '#tests/support/gateway/databases.ts';
import { totpCode } from '#tests/support/gateway/office.ts';
import { PASSWORD } from '#tests/support/gateway/site.ts';
import { startServer } from '../../../scripts/lib/server.js';

const WORDMARK = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="140"><g fill="#a855f7">
  <circle cx="70" cy="70" r="66"/><text x="150" y="112" font-size="120" font-weight="bold" textLength="440">Orchid</text>
</g></svg>`;

const input = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const expectStep = (page, name) => expect(page.getByRole('tab', { selected: true })).toContainText(name);

test('from an empty database to a first round, with no file to edit', async ({ page, context, consoleErrors }) => {
  test.setTimeout(180_000);
  consoleErrors.allowFailedRequests();
  await withoutWorker(context);
  await context.addInitScript(() => window === top && location.host && localStorage.setItem('office-language', 'en'));
  const database = await emptyPostgresDatabase();
  const settings = { DATABASE_URL: database.url };
  const server = await startServer(settings);
  try {
    await test.step('the printed link makes the first admin', async () => {
      await expect.poll(server.output).toContain('/office/invitation.link#');
      const opened = page.waitForResponse(/invite\/open/);
      await page.goto(/^http\S+#\S+/m.exec(server.output())[0]);
      const { key } = (await (await opened).json()).value.authenticator;
      for (const name of ['password', 'confirmPassword']) await field(page, name).fill(PASSWORD);
      await field(page, 'code').fill(totpCode({ now: () => new Date() }, key));
      await button(page, 'Accept the invitation').click();
      await button(page, 'I have saved them').click();
    });

    await test.step('the office asks for the brand and a contact', async () => {
      await expectStep(page, 'Brand');
      await input(page, 'Site name').fill('Orchid');
      const logo = { name: 'orchid.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(WORDMARK) };
      await page.getByRole('group', { name: 'Logo', exact: true }).locator('[type=file]').setInputFiles(logo);
      await button(page, 'Use this picture').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await input(page, 'First year').fill('2019');
      await input(page, 'Accent colour').fill('#7c3aed');
      await input(page, 'Accent colour').blur();
      await button(page, 'Save and continue').click();
      await expect(page).toHaveTitle('Setup · Orchid', { timeout: 30_000 });
      await button(page, 'Add a contact').click();
      await input(page, 'Shown as').fill('@orchid');
      await input(page, 'Link').fill('https://line.example/orchid');
      await button(page, 'Save and continue').click();
      await expectStep(page, 'Terms and privacy');
    });

    await test.step('it is left, and goes on from the overview', async () => {
      await page.goto(`${server.url}/office/`);
      await page.getByRole('link', { name: 'Go on with the setup' }).click();
      await button(page, 'Publish the templates').click();
      await expect(page.getByText('Unreviewed template')).toHaveCount(2);
      await expectAccessible(page);
      await button(page, 'Continue').click();
      await button(page, 'Add the games and help').click();
      await expect(page.getByText('Games added: 211.')).toBeVisible({ timeout: 30_000 });
      await button(page, 'Continue').click();
      await button(page, 'Use the proposed amounts').click();
      await button(page, 'Continue').click();
      await expect(page.getByRole('heading', { name: 'To do on the readiness list: 6' })).toBeVisible();
      await expectAccessible(page);
      const doctor = await startServer(settings, ['dist/server/lantern.js', 'doctor']);
      expect([await doctor.exited, doctor.output()]).toEqual([1, expect.stringContaining('To do: 6 of 9.')]);
    });

    await test.step('a visitor sees the wordmark on a narrow phone, joins and plays', async () => {
      await page.setViewportSize({ width: 320, height: 640 });
      await page.goto(`${server.url}/m/home`);
      const header = page.getByRole('banner');
      async function expectWordmarkInOneRow() {
        const mark = header.getByRole('link', { name: 'Orchid' }).locator('img');
        await expect(mark).toHaveCSS('background-image', /wordmark/);
        expect((await mark.boundingBox()).width).toBeGreaterThan(48);
        expect((await header.boundingBox()).height).toBeLessThan(64);
      }
      await expectWordmarkInOneRow();
      await expect(page.locator('footer')).toContainText(/© 2019–\d{4} Orchid/);
      await page.goto(`${server.url}/m/register`);
      await fillRegistration(page, { username: 'first_member', password: PASSWORD });
      await expect(headerBalance(page)).toHaveText('1,000.00');
      await expectWordmarkInOneRow();
      await tiles(page).first().click();
      const game = page.frameLocator('iframe');
      await button(game, 'หมุน').click();
      await expect(game.getByTestId('spins')).toHaveText('1');
    });
  } finally {
    await context.close();
    await server.stop();
    await database.drop();
  }
});
