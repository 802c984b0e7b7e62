import { eq, isNotNull, like } from 'drizzle-orm';
import { setHotRanks } from '#server/catalogue/hot-list.ts';
import { games, vendors } from '#server/catalogue/tables.ts';
import { missions } from '#server/rewards/missions/tables.ts';
import { ticketCodes, ticketTypes } from '#server/rewards/tickets/tables.ts';
import { button, goTo, logIn, nodeIds, withoutWorker } from '#tests/support/browser/app.ts';
import { expect, expectAccessible, test } from '#tests/support/browser/office.ts';
import { newStaff } from '#tests/support/gateway/office.ts';
import { blankImage } from '#tests/support/gateway/uploads.ts';
import { faults } from '#tests/support/servers/fault-proxy.ts';

const DARK_PHONE = { viewport: { width: 320, height: 700 }, isMobile: true, hasTouch: true, colorScheme: 'dark' };

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const textbox = (scope, name) => scope.getByRole('textbox', { name, exact: true });
const select = (scope, name) => scope.getByRole('combobox', { name, exact: true });
const row = (scope, name) => scope.getByRole('row').filter({ hasText: name });

let hotRanks;
const readHotRanks = (site) => site.db.select().from(games).where(isNotNull(games.hotRank));

test.beforeEach(async ({ context, site }) => {
  await withoutWorker(context);
  hotRanks = await readHotRanks(site);
});

test.afterEach(async ({ site }) => {
  const { db } = site;
  await db.update(games).set({ hotRank: null }).where(isNotNull(games.hotRank));
  await setHotRanks(db, hotRanks);
  await db.delete(games).where(eq(games.vassalage, 'OTTER'));
  await db.delete(vendors).where(eq(vendors.vassalage, 'OTTER'));
  await db.delete(ticketCodes).where(like(ticketCodes.ticketType, 'otter-%'));
  for (const table of [missions, ticketTypes]) await db.delete(table).where(like(table.id, 'otter-%'));
});

test('a new vendor and its game reach the lobby, and show there as closed', async ({ openOffice, page }) => {
  const { office } = await openOffice('marketing', 'games/vendors/new');
  await textbox(office, 'Name').fill('Otter Works');
  await textbox(office, 'Id').fill('OTTER');
  await expectAccessible(office);
  await button(office, 'Save').click();
  await expect(row(office, 'Otter Works')).toContainText('Open for play');
  await expectAccessible(office);

  await link(office, 'Games of Otter Works').click();
  await expect(office.getByText('No game matches.')).toBeVisible();
  await link(office, 'Add a game').click();
  await textbox(office, 'Name (English)').fill('Otter Rapids');
  await button(office, 'Save').click();
  await expect(office.getByText('Check these fields: Vendor, Id in the lobby, Id at the vendor')).toBeVisible();
  await select(office, 'Vendor').selectOption('Otter Works');
  await textbox(office, 'Id in the lobby').fill('otter-1');
  await textbox(office, 'Id at the vendor').fill('otter-rapids');
  await select(office, 'Game that it opens').selectOption('Cascading slot, low volatility');
  await select(office, 'Theme of the game').selectOption('Goldfish');
  const cover = office.getByRole('group', { name: 'Cover' });
  const buffer = await blankImage(900, 700).png().toBuffer();
  await cover.locator('[type=file]').setInputFiles({ name: 'otter.png', mimeType: 'image/png', buffer });
  await button(office, 'Use this picture').click();
  await expect(cover.getByRole('img')).toHaveJSProperty('naturalHeight', 320);
  await button(office, 'Save').click();
  await expect(office).toHaveURL('/office/games/edit/otter-1');
  await expect(button(office, 'Close for play: Otter Rapids')).toBeVisible();
  await expectAccessible(office);

  const tile = page.locator('[data-node-id=otter-1]');
  await page.goto('/m/slot-games?vassalage=OTTER');
  await expect(tile).toContainText('Otter Rapids');
  await expect(tile).toBeEnabled();
  const { title } = (await (await page.request.get('/studio/api/titles/otter-rapids')).json()).value;
  expect(title).toMatchObject({ rulesId: 'cascade/low', name: { en: 'Otter Rapids' }, known: false });
  expect(title.symbols[0]).toBe('gold-fish');

  await office.goto('/office/games');
  await office.getByRole('searchbox').fill('otter rap');
  await expect(office).toHaveURL(/text=otter/);
  await button(office, 'Close for play: Otter Rapids').click();
  await button(office.getByRole('dialog'), 'Close for play').click();
  await expect(row(office, 'Otter Rapids')).toContainText('Closed for play');
  await expect(office.getByRole('dialog')).toBeHidden();
  await expectAccessible(office);
  await page.reload();
  await expect(tile).toBeDisabled();
});

test('the hot list is ordered by key and by touch, and a second editor is noticed', async ({
  openOffice,
  page,
  site,
  consoleErrors,
}) => {
  const other = await newStaff(site, 'marketing');
  const { games: hot, version } = await other.ask('staffHotList');
  const [first, second, third] = hot;
  const [{ nodeId: added }] = (await other.ask('staffGames', { text: 'twilight-baccarat' })).games;
  const { office } = await openOffice('marketing', 'games/hot', DARK_PHONE);

  await button(office, `Move down: ${first.name.en}`).focus();
  await office.keyboard.press('Enter');
  await office.keyboard.press('Enter');
  await expect(office.getByRole('status')).toHaveText(`${first.name.en} is now number 3.`);
  await button(office, `Remove: ${second.name.en}`).tap();
  await office.getByRole('searchbox').fill('twilight bac');
  await button(office, 'Add Twilight Baccarat').tap();
  await button(office, 'Move to the top: Twilight Baccarat').tap();
  await link(office.getByRole('main'), 'Vendors').tap();
  await button(office, 'Stay').tap();

  await other.ask('staffSaveHotList', { nodeIds: [second.nodeId], version });
  consoleErrors.allowFailedRequests();
  await button(office, 'Save').tap();
  await expect(office.getByRole('table', { name: 'Differences' })).toContainText(second.name.en);
  await expectAccessible(office);
  await button(office, 'Save mine over it').tap();
  await expect(office.getByText('Saved.', { exact: true })).toBeVisible();

  await page.goto('/m/hot-games');
  await expect.poll(async () => (await nodeIds(page)).slice(0, 3)).toEqual([added, third.nodeId, first.nodeId]);
});

test('a wheel reaches a member by a code, a mission and one gift', async ({
  openOffice,
  page,
  site,
  member,
  faultProxy,
  consoleErrors,
}) => {
  const { office } = await openOffice('marketing', 'promotions/tickets/types/new');
  await textbox(office, 'Title (English)').fill('Otter wheel');
  await textbox(office, 'Id').fill('otter-wheel');
  await select(office, 'Kind').selectOption('Prize wheel');
  await textbox(office, 'Coins of prize 1').pressSequentially('10.05');
  await textbox(office, 'Weight of prize 1').fill('3');
  await textbox(office, 'Coins of prize 2').fill('90');
  await expect(office.getByRole('region', { name: 'Prizes' })).toContainText('75%');
  await expectAccessible(office);
  await button(office, 'Save').click();
  await expect(row(office, 'Otter wheel')).toContainText('10.05 (75%), 90 (25%)');

  await link(office, 'Add a code').click();
  await textbox(office, 'Ticket code').fill('otter-27');
  await select(office, 'Ticket').selectOption('Otter wheel');
  await textbox(office, 'Most uses').fill('5');
  await expectAccessible(office);
  await button(office, 'Save').click();
  await logIn(page, member);
  await page.goto(await textbox(office, 'Link for OTTER27').inputValue());
  await button(page, 'Redeem').click();
  await expect(page.getByText('Otter wheel').first()).toBeVisible();
  await office.reload();
  await expect(row(office, 'OTTER27')).toContainText('1 of 5');
  await expectAccessible(office);

  await button(office, 'Give a ticket').click();
  await textbox(office, "Member's username").fill(member.username);
  await select(office, 'Ticket').selectOption('Otter wheel');
  consoleErrors.allowFailedRequests();
  faultProxy.inject(faults.lostAnswer, /tickets\/give/);
  await button(office, 'Give the ticket').click();
  await expect(office.getByRole('dialog').getByRole('alert')).toBeVisible();
  faultProxy.clearFaults();
  await button(office, 'Give the ticket').click();
  await expect(office.getByText('The ticket has been given.')).toBeVisible();
  expect((await site.call('ticketList', {}, member)).value.unused.tickets).toHaveLength(2);

  await link(office, 'Missions').click();
  await link(office, 'Add a mission').click();
  await textbox(office, 'Id').fill('otter-week');
  await textbox(office, 'Title (English)').fill('An otter week');
  await select(office, 'Repeats').selectOption('Weekly');
  await select(office, 'Goal').selectOption('Play rounds');
  await expect(select(office, 'Repeats')).toHaveValue('once');
  await select(office, 'Goal').selectOption('Collect daily sign-ins');
  await select(office, 'Repeats').selectOption('Weekly');
  await select(office, 'Ticket').selectOption('Otter wheel');
  await textbox(office, 'How many').fill('8');
  await button(office, 'Save').click();
  await expect(office.getByText('Give a number from 1 to 7.')).toBeVisible();
  await expectAccessible(office);
  await textbox(office, 'How many').fill('4');
  await button(office, 'Save').click();
  await expect(row(office, 'An otter week')).toContainText('Running');
  await expectAccessible(office);
  await goTo(page, '/m/rewardCenter?part=missions');
  await expect(page.getByRole('region', { name: 'Weekly missions' })).toContainText('An otter week');
});
