import { randomBytes } from 'node:crypto';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { KINDS } from '#server/staff/import-export/kinds.ts';
import { MAX_FILE_MB } from '#server/staff/import-export/read-text.ts';
import { MAX_ROWS } from '#server/staff/import-export/table.ts';
import { MAX_UNPACKED_MB } from '#server/staff/import-export/unpack-workbook.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';

let site;
let folder;
beforeAll(async () => {
  [site, folder] = [await startSite(), temporaryFolder()];
  await importText('vendors', 'vendor,name\nACME,Acme Games');
});
afterAll(() => site.close());

function importText(kind, content, options = {}) {
  const file = join(folder, 'content.csv');
  writeFileSync(file, content);
  return asStaff(site, 'import', { kind, file, ...options });
}
const refusalOf = (importing) => importing.then(expect.unreachable, ({ message, details }) => [message, ...details]);
const acmeGames = async (language = 'th') =>
  (await site.call('gameList', { vassalage: 'ACME' }, { language })).value.games;

const CLEAN = [
  ['nodeId', 'gameId', 'vendor', 'gameType', 'name.th', 'name.en', 'classifications', 'isNew', 'minBet'],
  ['007', 'river', 'ACME', 'RNG', 'สายน้ำทองคำ', '"River, ""Gold""; 2"', 'JP|BG', 'true', '1000.50'],
  ['008', 'reef', 'ACME', 'FISH', 'ปะการัง', '=Reef', '', '', ''],
];
const csv = (rows = CLEAN, delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter)).join(end);
const thaiWindows = (text) => Buffer.from(Array.from(text, (one) => one.charCodeAt(0) - (one > '\x7f' ? 0xd60 : 0)));
const withHeader = (header) => [header, ...CLEAN.slice(1)];

test('a dry run changes nothing, and an import shows at once', async () => {
  expect(await importText('games', csv(), { 'dry-run': true })).toMatchObject({ added: 2, dryRun: true });
  expect(await acmeGames()).toEqual([]);
  await importText('games', csv());
  expect(await acmeGames()).toMatchObject([
    { nodeId: '007', gameName: 'สายน้ำทองคำ', nodeName: 'River, "Gold"; 2', gameClassify: 'JP,BG', isNew: 1 },
    { nodeId: '008', gameType: 'FISH', displayName: 'Acme Games', isNew: 0 },
  ]);
  expect((await site.call('gameList', { gameName: 'น้ำทองคํา', minBet: 100_050 })).value.totalCount).toBe(1);
});

test.each([
  ['with a BOM and CRLF', `\ufeff${csv(CLEAN, ',', '\r\n')}\r\n`],
  ['with semicolons and a decimal comma', `sep=;\n${csv(CLEAN, ';').replace('1000.50', '1000,5')}`],
  ['as UTF-16 with tabs', Buffer.from(`\ufeff${csv(CLEAN, '\t', '\r\n')}`, 'utf16le')],
  ['as Windows-874', thaiWindows(csv())],
  ['under a title, with empty rows', csv([['Our games', '', ''], [], CLEAN[0], ['', '', ''], ...CLEAN.slice(1), []])],
  [
    'with other headings',
    csv(withHeader('NODE ID,game_id,Vassalage,Game Type,Name,Name (EN),CLASSIFICATIONS,is new,MinBet'.split(','))),
  ],
  [
    'as a spreadsheet shows values',
    csv().replace('true', 'TRUE').replace('1000.50', '"1,000.50"').replace('FISH', ' fish '),
  ],
])('a CSV %s gives the same games', async (_, content) => {
  await importText('games', csv());
  expect(await importText('games', content)).toMatchObject({ added: 0, changed: 0, unchanged: 2 });
});

test('every bad row is reported, and no row is imported', async () => {
  writeFileSync(join(folder, 'fake.png'), 'no picture');
  const rows = [
    'nodeId,gameId,vendor,gameType,name,minBet,cover',
    'good,good,ACME,RNG,Good,,',
    'a,a,NOBODY,RNG,A,,',
    'b,b,ACME,DARTS,B,-1,',
    'good,c,ACME,RNG,C,,',
    '1.23E+11,d,ACME,RNG,D,,',
    'e,river,ACME,RNG,E,,',
    'f,f,ACME,RNG,,,',
    'g,g,ACME,RNG,G,,fake.png',
    'h,h,ACME,RNG,H,,https://elsewhere.example/h.png',
    'i,i,ACME,RNG,I, and J,,gone.png',
    'j,j,ACME,RNG,?????,,',
  ];
  await importText('games', csv());
  expect(await refusalOf(importText('games', rows.join('\n')))).toEqual(
    [
      /^Nothing was imported\. The file has 11 problems/,
      /^row 3: there is no vendor "NOBODY"/,
      /^row 4: gameType: expected one of RNG, .* but found "DARTS"/,
      /^row 4: minBet: expected/,
      /^row 5: nodeId is the same as in row 2/,
      /^row 6: nodeId: .* a spreadsheet has rounded/,
      /^row 7: game 007 has the same vendor and gameId/,
      /^row 8: name is missing/,
      /^row 9: cover: cannot use "fake.png"/,
      /^row 10: cover: .*site\.imageOrigins/,
      /^row 11: "gone.png" is under no heading/,
      /^row 12: name.th: .*the encoding has lost/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await acmeGames()).toHaveLength(2);
});

test.each([
  ['an empty file', '', /header with the column "nodeId"/],
  ['an open quote', 'nodeId,name\n1,"Gold\n2,Reef', /not valid CSV.*line 3/],
  ['a broken workbook', 'PK\x03\x04', /not a whole .xlsx workbook/],
  ['a Western code page', Buffer.from('nodeId,name\n1,Café', 'latin1'), /--encoding/],
  ['broken JSON', '[{"nodeId": 1,\n"name" "x"}]', /Line 2 is not valid JSON/],
  ['too many rows', `nodeId\n${'1\n'.repeat(MAX_ROWS + 1)}`, /more than 200000 rows/],
])('%s is refused with a one-line error', async (_, content, pattern) => {
  expect(await refusalOf(importText('games', content))).toEqual([expect.stringMatching(pattern)]);
});

test('a file over the size limit is refused without being read', async () => {
  const file = join(folder, 'large.csv');
  writeFileSync(file, '');
  truncateSync(file, MAX_FILE_MB * 1024 * 1024 + 1);
  await expect(asStaff(site, 'import', { kind: 'games', file })).rejects.toThrow(/larger than 64 MB/);
});

test('a cover is resized to both sizes, and a column that is left out keeps its value', async () => {
  await importText('games', csv());
  await sharp({ create: { width: 900, height: 900, channels: 3, background: 'teal' } }).toFile(join(folder, 'ปก.jpg'));
  await importText('games', 'nodeId,cover\n007,ปก.jpg');
  await importText('games', 'nodeId,name.en\n007,River');
  const [game] = await acmeGames();
  expect(game).toMatchObject({ gameName: 'สายน้ำทองคำ', nodeName: 'River', isNew: 1 });
  const served = async (url) => sharp(await (await fetch(site.url + url)).arrayBuffer()).metadata();
  expect(await served(game.iconUrl)).toMatchObject({ format: 'webp', width: 240, height: 320 });
  expect(await served(game.mobileLargeIcon)).toMatchObject({ width: 480, height: 640 });
});

test("dates are read in the brand's time zone, and an ambiguous or invalid date is refused", async () => {
  const withDates = (from, to) =>
    importText('announcements', `id,title,content,startsAt,endsAt\nsale,A,B,${from},${to}`);
  await withDates('2563-04-13 9:30', '2200/01/31');
  const { player } = (await site.call('announcementList')).value;
  expect(player.find(({ id }) => id === 'sale')).toMatchObject({
    startDate: Date.parse('2020-04-13T09:30+07:00'),
    endDate: Date.parse('2200-01-31T23:59:59.999+07:00'),
  });
  for (const [from, to, pattern] of [
    ['01/02/2027', '', /one reading/],
    ['2027-02-30', '', /that exist/],
    ['2027-02-02', '2027-02-01', /endsAt is before/],
  ]) {
    expect((await refusalOf(withDates(from, to)))[1]).toMatch(pattern);
  }
});

test('an export escapes formulas, and --replace deletes the rows that are not in the file', async () => {
  await importText('games', csv());
  const file = join(folder, 'formulas.csv');
  await asStaff(site, 'export', { kind: 'games', file });
  expect(readFileSync(file, 'utf8')).toContain(",'=Reef,");
  await expect(importText('vendors', 'vendor\nPG', { replace: true })).rejects.toThrow(/still has games/);
  expect(await importText('games', 'nodeId\n008\n007\n1001', { replace: true })).toMatchObject({ removed: 213 });
  expect((await site.call('gameList')).value.games.map(({ nodeId }) => nodeId)).toEqual(['008', '007', '1001']);
});

test("an export under a workbook's name is refused", async () => {
  const file = join(folder, 'games.xlsx');
  await expect(asStaff(site, 'export', { kind: 'games', file })).rejects.toThrow(/not a workbook/);
});

test('what one site exports, as CSV or as JSON, gives an empty site the same content', async () => {
  await importText('games', csv());
  const empty = await startSite({ demo: false });
  try {
    for (const kind of Object.keys(KINDS)) {
      const [asCsv, asJson] = ['csv', 'json'].map((extension) => join(folder, `${kind}.${extension}`));
      const { rows } = await asStaff(site, 'export', { kind, file: asCsv });
      await asStaff(site, 'export', { kind, file: asJson });
      // Even an empty site has five missions.
      const unchanged = kind === 'missions' ? 5 : 0;
      expect(await asStaff(empty, 'import', { kind, file: asCsv })).toMatchObject({
        added: rows - unchanged,
        unchanged,
      });
      expect(await asStaff(empty, 'import', { kind, file: asJson })).toMatchObject({ unchanged: rows });
    }
    const withoutPictures = ({ value }) => JSON.stringify(value).replaceAll(/"\/media\/[^"]+"/g, 'picture');
    for (const call of ['gameList', 'gameVendors', 'promotionList', 'announcementList', 'bannerList', 'helpList']) {
      expect(withoutPictures(await empty.call(call))).toBe(withoutPictures(await site.call(call)));
    }
    const [{ iconUrl }] = (await empty.call('gameList', { vassalage: 'PG' })).value.games;
    expect((await fetch(empty.url + iconUrl)).status).toBe(200);
    await expect(asStaff(site, 'export', { kind: 'games', file: join(folder, 'games.csv') })).rejects.toThrow(/exists/);
  } finally {
    await empty.close();
  }
});

const messagesOf = ({ warnings }) => warnings.map(({ message }) => message);
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const dryRun = { 'dry-run': true };
const workbook = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const dateCell = (day) => ({ value: new Date(day), type: Date, format: 'dd/mm/yyyy' });

describe('a marketing sheet', () => {
  const promotionsIn = async (content, options = {}) =>
    (await importText('promotions', content, { ...dryRun, ...options })).changes.map(({ after }) => after);
  const startsOf = async (dates, options?) => {
    const rows = dates.map((date, index) => `d${index},A,B,${date}`);
    const found = await promotionsIn(['id,title,content,startsAt', ...rows].join('\n'), options);
    return found.map(({ startsAt }) => startsAt.slice(0, 10));
  };

  test('is read by its Thai headings, and its other columns are named', async () => {
    const sheet = 'โปรโมชั่น;;\nรหัส;ชื่อโปร;ชื่อ (อังกฤษ);รายละเอียด;วันเริ่ม;หมายเหตุ;amuont\nm1;ปีใหม่;New year;ฟรี;6/2/2570;รอ;5';
    const report = await importText('promotions', thaiWindows(sheet), dryRun);
    expect(report.changes).toMatchObject([
      {
        action: 'add',
        row: 3,
        after: { 'title.th': 'ปีใหม่', 'title.en': 'New year', startsAt: '2027-02-06T00:00:00.000+07:00' },
      },
    ]);
    expect(messagesOf(report)).toEqual(matching(/"amuont" was skipped.* --map "amuont=amount"/, /skipped: "หมายเหตุ"/));
  });

  test('takes --map and --set, and refuses a column that does not exist', async () => {
    const sheet = 'Ref,Campaign,Text,Coins,Link\nm2,Gift,Free,"1,500",none';
    const options = {
      map: ['ref=id', 'Campaign=title.en', 'Link='],
      set: ['startsAt=1 Jan 2027', 'participation=join'],
    };
    expect(await promotionsIn(sheet, options)).toMatchObject([
      { id: 'm2', 'title.en': 'Gift', amount: 1500, participation: 'join' },
    ]);
    await expect(promotionsIn(sheet, { ...options, set: ['colour=red'] })).rejects.toThrow(
      /--set: "colour" is not a column/,
    );
  });

  test('has its dates settled by the flag or by another row, and never guessed', async () => {
    expect((await refusalOf(startsOf(['01/02/2027'])))[1]).toMatch(/1 February 2027 .* 2 January 2027/);
    expect(await startsOf(['01/02/2027'], { dates: 'day-first' })).toEqual(['2027-02-01']);
    expect(await startsOf(['01/02/2027', '13/02/2027'])).toEqual(['2027-02-01', '2027-02-13']);
    expect(await startsOf(['01/02/2027', '02/13/2027'])).toEqual(['2027-01-02', '2027-02-13']);
    expect((await refusalOf(startsOf(['01/02/2027', '13/02/2027', '02/13/2027'])))[1]).toMatch(/^row 2: .*one reading/);
  });

  test('is read from the one sheet of a workbook that fits', async () => {
    const plan = [
      ['Plan'],
      [],
      ['id', 'title', 'content', 'start', 'end', 'amount'],
      [851, 'A', 'B', dateCell('2027-04-13'), dateCell('2027-04-15'), 0.1 + 0.2],
    ];
    expect(await promotionsIn(await workbook({ Notes: [['Ask the team']], April: plan }))).toMatchObject([
      { id: '851', startsAt: '2027-04-13T00:00:00.000+07:00', endsAt: '2027-04-15T23:59:59.999+07:00', amount: 0.3 },
    ]);
    const two = await workbook({ April: plan, May: plan.slice(0, 3) });
    await expect(promotionsIn(two)).rejects.toThrow(/--sheet .*"April", "May"/);
    expect(await promotionsIn(two, { sheet: 'may' })).toEqual([]);
  });

  test('is refused if it unpacks past the limit, has a value far out, or holds a failed formula', async () => {
    const parts = unzipSync(await workbook({ Plan: [['id', 'title']] }));
    const withRow = (row) => {
      const name = 'xl/worksheets/sheet1.xml';
      return Buffer.from(
        zipSync({ ...parts, [name]: strToU8(strFromU8(parts[name]).replace('</sheetData>', `${row}$&`)) }),
      );
    };
    const failed = withRow('<row r="2"><c r="A2"><v>1</v></c><c r="B2" t="e"><v>#N/A</v></c></row>');
    expect((await refusalOf(promotionsIn(failed)))[1]).toMatch(/^row 2: title.th: .*formula/);
    await expect(promotionsIn(withRow('<row r="90000"><c r="ZZ90000"><v>1</v></c></row>'))).rejects.toThrow(/cells/);

    // The zip's last bytes say where its directory is, and 24 bytes into that stands the first file's size.
    const large = Buffer.from(zipSync({ 'xl/large.xml': randomBytes(200_000), ...parts }));
    large.writeUInt32LE(MAX_UNPACKED_MB * 1024 * 1024 + 1, large.readUInt32LE(large.length - 6) + 24);
    await expect(promotionsIn(large)).rejects.toThrow(/unpacks to more than 128 MB/);
  });

  test('warns of what cannot work', async () => {
    await importText('promotions', 'id,title,content,startsAt,draft\nunsent,A,B,2020-01-01,yes');
    const rows = [
      'id,title,content,startsAt,endsAt,amount,linkage',
      'w1,A,B,2020-01-01,,500,',
      'w2,A,B,2020-01-01,,,/m/activityDetail?id=unsent',
      'w3,A,See /m/help?tag=nothing,2020-01-01,,,/m/activity?id=w1',
      'w4,A,B,2020-01-01,2020-02-01,,',
    ];
    expect(messagesOf(await importText('promotions', rows.join('\n'), dryRun))).toEqual(
      matching(
        /^row 2: .*never be paid/,
        /^row 3: .*a draft/,
        /^row 4: .*tag=nothing .*does not exist/,
        /^row 5: .*ended/,
      ),
    );
  });

  test('schedules banners, and says when a picture is cropped', async () => {
    await sharp({ create: { width: 800, height: 800, channels: 3, background: 'red' } }).toFile(
      join(folder, 'square.png'),
    );
    const report = await importText(
      'banners',
      'id,title,start,image\nlater,A,1 Jan 2199,square.png\nnow,B,1 Jan 2020,',
    );
    expect(messagesOf(report)).toEqual(matching(/^row 2: image: 54% of the picture is cropped/));
    const shown = JSON.stringify((await site.call('bannerList')).value);
    expect(['"now"', '"later"'].map((id) => shown.includes(id))).toEqual([true, false]);
  });
});

describe("an aggregator's game list", () => {
  const game = {
    uuid: 'NO bones/up!',
    name: 'Bones Up!',
    type: 'Video Slots',
    provider: 'Night Owl',
    image: 'https://cdn.example/1.png',
  };
  const list = (...items) => JSON.stringify({ data: { items, errors: [] }, meta: { total: items.length } });
  const create = { 'create-vendors': true };

  test('makes its vendors, keeps its ids, and duplicates nothing', async () => {
    const file = list(game, game, { ...game, uuid: 'no bones/up!', type: 'ยิงปลา', provider: 'night-owl' });
    expect((await refusalOf(importText('games', file)))[1]).toMatch(/^item 1: .*--create-vendors/);
    await importText('games', file, { ...create, ...dryRun });
    const report = await importText('games', file, create);
    expect(report).toMatchObject({ added: 2, newVendors: ['Night Owl'] });
    expect(messagesOf(report)).toEqual(matching(/"image" was skipped.*imageOrigins/, /^item 2: .*counts once/));
    expect(await importText('games', file, create)).toMatchObject({ added: 0, unchanged: 2, newVendors: [] });
    expect((await site.call('gameList', { vassalage: 'NIGHT_OWL' })).value.games).toMatchObject([
      { gameId: 'NO bones/up!', gameType: 'RNG', gameName: 'Bones Up!', displayName: 'Night Owl' },
      { gameId: 'no bones/up!', gameType: 'FISH' },
    ]);
  });

  test('has a name without a language beside one that has', async () => {
    const read = (names) =>
      importText('games', list({ ...game, image: undefined, ...names }), { ...create, ...dryRun });
    const names = async (given) => Object.fromEntries((await read(given)).columns.map((one) => [one.theirs, one.ours]));
    expect(await names({ name_th: 'กระดูก' })).toMatchObject({ name: 'name.en', name_th: 'name.th' });
    expect(await names({ ชื่อไทย: 'กระดูก', name_en: 'Bones' })).toMatchObject({ name: null, ชื่อไทย: 'name.th' });
    expect(messagesOf(await read({ name_zh: '骨' }))).toEqual(['These columns were skipped: "name_zh".']);
  });

  test('changes the game that has its vendor and id, and maps a type', async () => {
    await importText('games', csv());
    const file = list({ gameID: 'river', gameName: 'River', category: 'Plinko' });
    const { changes } = await importText('games', file, { set: ['vendor=acme games'], map: ['Plinko=PVP'], ...dryRun });
    expect(changes).toMatchObject([
      { action: 'change', key: '007', before: { gameType: 'RNG' }, after: { gameType: 'PVP' } },
    ]);
  });

  test('leaves no vendor behind when it is refused, and lists a repeated problem once', async () => {
    const owned = { ...game, provider: 'Heron' };
    const untyped = Array.from({ length: 20 }, (_, uuid) => ({ ...owned, uuid, type: null }));
    const [, ...problems] = await refusalOf(
      importText('games', list(owned, { ...owned, name: 'Other' }, ...untyped), create),
    );
    expect(problems).toEqual(
      matching(/^item 2: gameId is the same/, /^item 3 and 19 more: gameType is missing/, /^Warning/),
    );
    expect(await importText('games', list(owned), { ...create, ...dryRun })).toMatchObject({ newVendors: ['Heron'] });
  });
});
