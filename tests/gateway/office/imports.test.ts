import { randomUUID } from 'node:crypto';
import { eq, like, sql } from 'drizzle-orm';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { staffCalls } from '#contract/calls.ts';
import { IMPORT_KINDS, IMPORT_PROGRESS_PATH } from '#contract/staff/import-fields.ts';
import { IMPORT_KEPT_DAYS, PIECE_BYTES } from '#contract/staff/import-limits.ts';
import { games } from '#server/catalogue/tables.ts';
import { banners } from '#server/content/tables.ts';
import { packagePath } from '#server/platform/paths.ts';
import { catalogues } from '#server/platform/texts.gen.ts';
import { DAY_MS } from '#server/platform/time.ts';
import { KINDS } from '#server/staff/import-export/kinds.ts';
import { deleteOldImports } from '#server/staff/imports/manage-imports.ts';
import { OFFICE_WORDING } from '#server/staff/imports/office-texts.ts';
import { runImport } from '#server/staff/imports/run-import.ts';
import { importPieces, imports } from '#server/staff/imports/tables.ts';
import { staffLog } from '#server/staff/tables.ts';
import { pieceForm, startImport, uploadFile } from '#tests/support/gateway/office-imports.ts';
import { newStaff, staffCall } from '#tests/support/gateway/office.ts';
import { blankImage } from '#tests/support/gateway/uploads.ts';
import { advanceTime, replica, shareVendorSite, site } from '#tests/support/gateway/vendor.ts';

shareVendorSite();

let editor;
beforeAll(async () => {
  editor = await newStaff(site, 'marketing');
});

async function afterJob(id) {
  await site.jobs.runSent();
  return editor.ask('staffImport', { id });
}
async function check(id, kind, choices = {}, options = {}) {
  expect((await editor.call('staffCheckImport', { id, kind, choices }, options)).value.state).toBe('checking');
  return afterJob(id);
}
const checked = async (kind, content, choices = {}) => check(await startImport(editor, kind, content), kind, choices);
const apply = ({ id, revision }) => editor.call('staffApplyImport', { id, revision });
const discard = ({ id }) => editor.call('staffDiscardImport', { id });

const problemsOf = ({ report }) => report.problems.map(({ message }) => message);
const bannersLike = (pattern) => site.db.select().from(banners).where(like(banners.id, pattern)).orderBy(banners.id);
const piecesOf = (id) => site.db.$count(importPieces, eq(importPieces.importId, id));
const loggedFor = (file) =>
  site.db
    .select()
    .from(staffLog)
    .where(sql`${staffLog.arguments} ->> 'file' = ${file}`)
    .orderBy(staffLog.id);

test('the office offers every kind that the command imports', () => {
  expect(IMPORT_KINDS.toSorted()).toEqual(Object.keys(KINDS).toSorted());
});

test("the office's problems name its own controls, and no option of the command", async () => {
  expect(Object.keys(catalogues.en)).toEqual(expect.arrayContaining(Object.keys(OFFICE_WORDING)));
  for (const [kind, content, choices, said] of [
    ['games', 'gameId,name,type,vendor\nx,X,slot,Nobody', {}, 'no vendor "Nobody"'],
    ['games', 'gameId,name,type,vendor\nx,X,slot,Nobody', { set: { vendor: 'Other' } }, 'the value for every row'],
    ['banners', 'id,title,startsAt\nx,X,01/02/2027', {}, 'one reading'],
    ['banners', 'some,thing\nx,X', { map: { other: 'title' } }, 'under Columns'],
  ]) {
    const found = await checked(kind, content, choices);
    const text = [...found.report.problems, ...found.report.warnings].map(({ message }) => message).join('\n');
    expect(text).toContain(said);
    expect(text).not.toContain('--');
    await discard(found);
  }
});

test("an aggregator's list is corrected, and applied once however often that is asked", async () => {
  const list = [
    { ref: 'kite/01', caption: 'Paper Kite', type: 'slot' },
    { ref: 'kite/02', caption: 'Box Kite', type: 'windy' },
  ];
  const id = await startImport(editor, 'games', JSON.stringify({ data: list }), 'kites.json');
  const first = await check(id, 'games');
  expect(first.report.problemCount).toBeGreaterThan(0);
  expect(first.report.columns).toContainEqual(expect.objectContaining({ theirs: 'type', ours: 'gameType' }));
  expect((await apply(first)).errorCode).toBe('staff.import_not_ready');

  const choices = {
    map: { ref: 'gameId', caption: 'name.en', windy: 'RNG' },
    set: { vendor: 'Kite Works' },
    createVendors: true,
  };
  const ready = await check(id, 'games', choices);
  expect(ready.report).toMatchObject({ problems: [], added: 2, newVendors: ['Kite Works'] });
  const stored = () => site.db.$count(games, like(games.gameId, 'kite/%'));
  expect(await stored()).toBe(0);
  expect((await apply(first)).errorCode).toBe('staff.edited_meanwhile');

  const clicks = await Promise.all([apply(ready), apply(ready)]);
  expect(clicks.map(({ value }) => value.state)).toEqual(['applying', 'applying']);
  expect((await editor.call('staffCheckImport', { id, kind: 'games', choices })).errorCode).toBe(
    'staff.import_started',
  );
  expect(await afterJob(id)).toMatchObject({ state: 'done', report: { added: 2 } });
  expect((await apply(ready)).value.state).toBe('done');
  await site.jobs.run(runImport, { id });

  expect([await stored(), await piecesOf(id)]).toEqual([2, 0]);
  expect(await loggedFor('kites.json')).toMatchObject([
    { actor: editor.username, staffId: editor.id, command: 'imports/apply', after: { added: 2 }, refusal: null },
  ]);
  expect((await discard(ready)).errorCode).toBe('staff.import_done');
});

test("problems are in the reader's language, and a corrected file takes the place of the first", async () => {
  const id = await startImport(editor, 'banners', 'id,title,startsAt\nth-1,Good,\nth-2,Bad,someday');
  const { report } = await check(id, 'banners', {}, { language: 'th' });
  expect(report.problems).toMatchObject([{ row: 3, message: expect.stringMatching(/[ก-๎]{3}.*someday/) }]);
  await uploadFile(editor, id, 'mended.csv', 'id,title\nth-1,Good');
  const mended = await check(id, 'banners');
  expect(mended).toMatchObject({ fileName: 'mended.csv', report: { problems: [], added: 1 } });
  await discard(mended);
  expect(await piecesOf(id)).toBe(0);
});

test.each([
  ['an empty file', ''],
  ['a file that is no text', Buffer.from([0, 1, 2, 255, 254, 0])],
  ['a text that the database cannot hold', '[{"id": "nul", "title": "a\\u0000b\\ud800"}]'],
])('%s is a problem, and no failure', async (_, content) => {
  const found = await checked('banners', content);
  expect([found.state, found.report.problemCount > 0]).toEqual(['checked', true]);
  await discard(found);
});

test('pictures are found among the uploads by the ends of their paths, and never on the disk', async () => {
  const onDisk = packagePath('docs/orchid.webp');
  const rows = (...images) => ['id,title,image', ...images.map((image, at) => `pic-${at},Picture,${image}`)].join('\n');
  const id = await startImport(editor, 'banners', rows('C:\\Art\\Wide.PNG', 'a/x.png', 'b/x.png', 'x.png', onDisk));
  for (const [at, name] of ['wide.png', 'all/a/x.png', 'all/b/x.png'].entries()) {
    const picture = blankImage(716, 328).tint(['#00f', '#0f0', '#f0f'][at]);
    await uploadFile(editor, id, name, await picture.png().toBuffer(), true);
  }
  expect(problemsOf(await check(id, 'banners'))).toEqual([
    expect.stringMatching(/row 5.*could be all\/[ab]\/x.png or all\/[ab]\/x.png/),
    expect.stringMatching(/row 6.*not among the pictures/),
  ]);
  await uploadFile(editor, id, 'banners.csv', rows('one/wide.png', 'two/wide.png'));
  expect(problemsOf(await check(id, 'banners'))).toEqual([expect.stringContaining('another folder')]);

  await uploadFile(editor, id, 'banners.csv', rows('C:\\Art\\Wide.PNG', 'a/x.png', 'b/x.png'));
  await apply(await check(id, 'banners'));
  expect((await afterJob(id)).state).toBe('done');
  const addresses = new Set((await bannersLike('pic-%')).map(({ imageUrl }) => imageUrl));
  expect(addresses.size).toBe(3);
  for (const address of addresses) expect((await fetch(site.url + address)).status).toBe(200);
});

test('a file arrives in pieces, through any replica, and is checked only when it is whole', async () => {
  const other = await replica();
  const bytes = Buffer.from(`[{"id": "big", ${' '.repeat(PIECE_BYTES)} "title": "Big"}]`);
  const id = randomUUID();
  const send = (gateway, offset, piece = {}) => {
    const described = { name: 'big.json', offset, fileSize: bytes.length, ...piece };
    const form = pieceForm(id, described, bytes.subarray(offset, offset + PIECE_BYTES));
    return staffCall(gateway.url, 'staffUploadImport', form, { token: editor.token });
  };
  await editor.ask('staffCreateImport', { id, kind: 'banners', fileName: 'big.json', choices: {} });
  expect((await send(site, 0, { fileSize: 65 * 1024 * 1024 })).errorCode).toBe('staff.import_too_large');
  await send(site, 0);
  const early = await editor.call('staffCheckImport', { id, kind: 'banners', choices: {} });
  expect(early.errorCode).toBe('staff.import_incomplete');
  // The second is a repeat after a lost answer.
  for (const gateway of [other, site]) expect((await send(gateway, PIECE_BYTES)).success).toBe(true);
  await apply(await check(id, 'banners'));
  await other.jobs.runSent();
  expect(await bannersLike('big')).toHaveLength(1);
});

test('nothing is stored if the import would no longer do what was shown', async () => {
  const id = await startImport(editor, 'banners', 'id,title\nlate-1,Mine\nlate-2,Mine', 'late.csv');
  const ready = await check(id, 'banners');
  const colleagues = await checked('banners', 'id,title.en\nlate-1,Theirs');
  await apply(colleagues);
  await afterJob(colleagues.id);

  await apply(ready);
  const again = await afterJob(id);
  expect(again).toMatchObject({ state: 'checked', wasOutdated: true, report: { added: 1, changed: 1 } });
  expect(await bannersLike('late-%')).toMatchObject([{ title: { en: 'Theirs' } }]);
  await apply(again);
  expect(await afterJob(id)).toMatchObject({ state: 'done', wasOutdated: false });
  expect((await loggedFor('late.csv')).map(({ refusalCode }) => refusalCode)).toEqual(['staff.import_outdated', null]);
});

describe('while rows are being stored', () => {
  /** Applies an import, and calls `meanwhile` when its rows are written and its transaction is still open. */
  async function applyAround(ready, meanwhile, signal?) {
    KINDS.banners.afterImport = meanwhile;
    await apply(ready);
    await site.jobs.run(runImport, { id: ready.id }, signal).finally(() => delete KINDS.banners.afterImport);
  }

  test('progress is answered, even by a database with one connection', async () => {
    const ready = await checked('banners', 'id,title\nseen-1,One\nseen-2,Two');
    const progress = async () =>
      (await (await fetch(`${site.url}${IMPORT_PROGRESS_PATH}?id=${ready.id}`)).json()).value;
    let seen;
    await applyAround(ready, async () => (seen = await progress()));
    expect([seen, await progress()]).toEqual([{ step: 'rows', done: 2, total: 2 }, null]);
  });

  test('a failure stores nothing, and the import can be tried again', async () => {
    const ready = await checked('banners', 'id,title\nfail-1,One');
    await applyAround(ready, (tx) => tx.execute(sql`select 1 / 0`));
    expect([(await afterJob(ready.id)).state, site.errors.splice(0).length]).toEqual(['failed', 1]);
    expect(await bannersLike('fail-%')).toEqual([]);
    await apply(await check(ready.id, 'banners'));
    expect((await afterJob(ready.id)).state).toBe('done');
  });

  test('a gateway that stops leaves the import to the next', async () => {
    const ready = await checked('banners', 'id,title\nstop-1,One');
    const stopping = new AbortController();
    const stop = async () => (stopping.abort(), stopping.signal.throwIfAborted());
    await expect(applyAround(ready, stop, stopping.signal)).rejects.toThrow('aborted');
    expect(await bannersLike('stop-%')).toEqual([]);
    expect((await afterJob(ready.id)).state).toBe('done');
    expect(await bannersLike('stop-%')).toHaveLength(1);
  });

  test('discarding it takes the rows back, where the database has a second connection', async ({ skip }) => {
    if (site.database.isEmbedded) skip();
    const ready = await checked('banners', 'id,title\ngone-1,One');
    await applyAround(ready, async () => expect((await discard(ready)).success).toBe(true));
    expect(await bannersLike('gone-%')).toEqual([]);
  });
});

test('a role imports only the kinds that it may edit', async () => {
  const mine = await checked('games', 'name\nAny');
  const roles = vi.spyOn(staffCalls.staffSaveGame, 'roles', 'get').mockReturnValue(['admin']);
  onTestFinished(() => roles.mockRestore());
  const listed = await editor.ask('staffImports');
  expect(listed.kinds).toContain('promotions');
  expect([...listed.kinds, ...listed.imports.map(({ kind }) => kind)]).not.toContain('games');
  const id = await startImport(editor, 'promotions', 'id');
  const answers = [
    await editor.call('staffCreateImport', { id: randomUUID(), kind: 'games', fileName: 'a.csv', choices: {} }),
    await editor.call('staffCheckImport', { id, kind: 'games', choices: {} }),
    await editor.call('staffImport', { id: mine.id }),
    await editor.call('staffSaveImportMapping', { kind: 'games', name: 'Mine', mapping: {} }),
    await apply(mine),
    await discard(mine),
  ];
  expect(answers.map(({ errorCode }) => errorCode)).toEqual(answers.map(() => 'staff.role_refused'));
});

test('a mapping is shared by kind, replaced by its name, and never deletes rows', async () => {
  const save = (mapping) => editor.ask('staffSaveImportMapping', { kind: 'games', name: ' ค่ายว่าว ', mapping });
  await save({ dates: 'day-first' });
  await save({ map: { รหัส: 'gameId' }, createVendors: true, replace: true });
  const colleague = await newStaff(site);
  const listed = async (kind) => (await colleague.ask('staffImportMappings', { kind })).mappings;
  expect(await listed('games')).toEqual([{ name: 'ค่ายว่าว', mapping: { map: { รหัส: 'gameId' }, createVendors: true } }]);
  expect(await listed('banners')).toEqual([]);
  await colleague.ask('staffDeleteImportMapping', { kind: 'games', name: 'ค่ายว่าว' });
  expect(await listed('games')).toEqual([]);
});

test('unfinished imports are bounded, and old ones are deleted with their files', async () => {
  const hoarder = await newStaff(site);
  const ids = [];
  for (let count = 0; count < 10; count++) ids.push(await startImport(hoarder, 'help', 'id'));
  const create = (id) => hoarder.call('staffCreateImport', { id, kind: 'help', fileName: 'help.csv', choices: {} });
  expect((await create(randomUUID())).errorCode).toBe('staff.too_many_imports');
  expect((await create(ids[0])).value.hasFile).toBe(true);

  await site.jobs.run(deleteOldImports);
  expect(await piecesOf(ids[0])).toBe(1);
  advanceTime((IMPORT_KEPT_DAYS + 1) * DAY_MS);
  await site.jobs.run(deleteOldImports);
  expect([await site.db.$count(imports), await site.db.$count(importPieces)]).toEqual([0, 0]);
});
