import { like } from 'drizzle-orm';
import { games, vendors } from '#server/catalogue/tables.ts';
import { importMappings, imports } from '#server/staff/imports/tables.ts';
import { button } from '#tests/support/browser/app.ts';
import { expect, expectAccessible, test } from '#tests/support/browser/office.ts';
import { blankImage } from '#tests/support/gateway/uploads.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

const SHEET = 'Ref,Name,Type,Cover,Owner\nkite-1,Paper Kite,slot,art/kite.png,Som\nkite-2,Box Kite,Windy,,Som\n';

const select = (scope, name) => scope.getByRole('combobox', { name, exact: true });
const region = (scope, name) => scope.getByRole('region', { name, exact: true });

async function drop(office, name, text) {
  await expect(button(office, 'Choose files')).toBeEnabled();
  const dataTransfer = await office.evaluateHandle(
    ([fileName, content]) => {
      const files = new DataTransfer();
      files.items.add(new File([content], fileName));
      return files;
    },
    [name, text],
  );
  await office.dispatchEvent('main', 'drop', { dataTransfer });
}

test.afterEach(async ({ site: { db } }) => {
  await db.delete(games).where(like(games.gameId, 'kite-_'));
  await db.delete(vendors).where(like(vendors.displayName, 'Kite Works'));
  for (const table of [imports, importMappings]) await db.delete(table);
});

test('a list of games is dropped, corrected and imported over a bad connection, and its mapping is used again', async ({
  openOffice,
  faultProxy,
  site,
  consoleErrors,
}) => {
  consoleErrors.allowFailedRequests();
  const { office } = await openOffice('marketing', 'games');
  const status = region(office, 'Games');
  await office.getByRole('link', { name: 'Import a file' }).click();
  faultProxy.inject(faults.lostAnswer, /imports\/upload/);
  await drop(office, 'kites.csv', SHEET);
  await expect(status).toContainText('The upload has stopped.');
  faultProxy.clearFaults();
  await button(status, 'Try again').click();
  await expect(status).toContainText('Nothing can be imported');
  await expect(select(office, 'Read Type as')).toHaveValue('gameType');
  await expect(select(office, 'Read Owner as')).toHaveValue('');

  await select(office, 'Read Ref as').selectOption('gameId');
  await select(office, 'Column').selectOption('vendor');
  await office.getByRole('textbox', { name: 'Value' }).fill('Kite Works');
  await office.keyboard.press('Enter');
  await office.getByRole('textbox', { name: 'Word in the file' }).fill('Windy');
  await office.keyboard.press('Enter');
  await button(office, 'Create the vendors').click();
  await expect(status).toContainText('Nothing can be imported');
  await expect(region(office, 'Problems')).toContainText('art/kite.png');
  await expectAccessible(office);

  const cover = { name: 'Kite.png', mimeType: 'image/png', buffer: await blankImage(480, 640).png().toBuffer() };
  await office.locator('input[type=file][multiple]').setInputFiles(cover);
  await expect(status).toContainText('The file is ready.');
  await office.getByRole('textbox', { name: 'Name of the mapping' }).fill('Kites');
  await button(office, 'Save the mapping').click();
  await expect(select(office, 'Saved mapping')).toHaveValue('Kites');

  await office.setViewportSize({ width: 320, height: 700 });
  await office.reload();
  await expect(region(office, 'Changes')).toContainText('Paper Kite');
  await expectAccessible(office);
  faultProxy.inject(faults.lostAnswer, /imports\/apply/);
  await button(office, 'Import 2 changes').dblclick();
  await expect(status).toContainText('The import is done.');
  faultProxy.clearFaults();
  expect(await site.db.select().from(games).where(like(games.gameId, 'kite-_')).orderBy(games.gameId)).toMatchObject([
    { iconUrl: expect.stringMatching(/^\/media\/\w+\.webp$/) },
    { iconUrl: '' },
  ]);

  await office.getByRole('link', { name: 'All imports' }).click();
  await expect(office.getByRole('row').filter({ hasText: 'kites.csv' })).toContainText('Imported');
  await select(office, 'Saved mapping').selectOption('Kites');
  await expectAccessible(office);
  await drop(office, 'more-kites.csv', 'Ref,Name,Type\nkite-2,Box Kite,slot\nkite-3,Silk Kite,slot\n');
  await expect(button(office, 'Import 1 change')).toBeVisible();
});
