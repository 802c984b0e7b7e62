import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { KINDS } from '#server/staff/import-export/kinds.ts';
import { MAX_ROWS } from '#server/staff/import-export/read-records.ts';
import { MAX_FILE_MB } from '#server/staff/import-export/read-text.ts';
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
    'b,b,ACME,DICE,B,-1,',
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
      /^row 4: gameType: expected one of RNG, .* but found "DICE"/,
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
  ['an unknown column', 'nodeId,hotrnk\n1,2', /"hotrnk" is not a column/],
  ['no header', '1,2\n3,4', /header with the column "nodeId"/],
  ['an open quote', 'nodeId,name\n1,"Gold\n2,Reef', /not valid CSV.*line 3/],
  ['a workbook', 'PK\x03\x04', /is a workbook/],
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
    ['01/02/2027', '', /year first/],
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
