import { expect, test } from 'vitest';
import { textsIn } from '#server/platform/texts.ts';
import { moment } from '#server/staff/import-export/date-cells.ts';
import { coins, whole } from '#server/staff/import-export/number-cells.ts';
import { plainTextAsHtml } from '#server/staff/import-export/plain-text-as-html.ts';

function read(type, cell, dateOrder?) {
  try {
    return type.read(cell, { timeZone: 'Asia/Bangkok', dateOrder });
  } catch (error) {
    return error.wording(textsIn('en'));
  }
}

test.each(
  Object.entries({
    '2026-12-29T00:00': [
      '29/12/2569',
      '๒๙/๑๒/๒๕๖๙',
      '29 ธ.ค. 2569',
      '29ธค69',
      'วันอังคารที่ 29 ธันวาคม พ.ศ. 2569',
      '12/29/2026',
      '29.12.2026',
      '29/12/26',
      '29-Dec-26',
      'Tuesday, December 29th, 2026',
      'Dec 29,2026',
      '2026/12/29',
      '20261229',
      '46385',
      '28/12/2026 24.00 น.',
    ],
    '2026-12-29T18:00': [
      '2569-12-29 18.00',
      '29 ธ.ค. 2569 เวลา 18.00 น.',
      '29/12/2026 6:00 PM',
      '29 Dec 2026 at 6pm',
      '2026-12-29T11:00:00.000Z',
      '2026-12-29 11:00 UTC',
      '2026-12-29T20:00+0900',
      '46385.75',
    ],
    '2027-03-05T00:30': ['5 มี.ค. 2570 0:30', '5 March 2027 12:30 am'],
    '2028-02-29T00:00': ['29/2/2571'],
  }).flatMap(([time, cells]) => cells.map((cell) => [cell, time])),
)('the date %s is %s in Bangkok', (cell, time) => {
  expect(read(moment(), cell)).toEqual(new Date(`${time}+07:00`));
});

test.each([
  ['01/02/2027', /1 February 2027 \(--dates day-first\) or 2 January 2027 \(--dates month-first\)/],
  ['29/12/69', /four digits/],
  ['27-04-15', /expected a date/],
  ['29 Dec', /expected a date/],
  ['2027', /expected a date/],
  ['31/02/2027', /exist/],
  ['2027-01-01 25:00', /exist/],
  ['12/31/2027', /in the order day-first/, 'day-first'],
])('the date %s is refused', (cell, cause, order?) => {
  expect(read(moment(), cell, order)).toMatch(cause);
});

test.each(['1234.5', '1,234.50', '1.234,50', '1 234,5', "1'234.50", '๑,๒๓๔.๕๐', '1234,5', '1234.500', '1,234.5 เหรียญ'])(
  '%s is 1,234.50 coins',
  (cell) => expect(read(coins, cell)).toBe(123_450),
);

test.each([
  ['1.500', /not 1.5 or 1500/],
  ['1.25E+03', /may have rounded/],
  ...['1,23,4', '12 5', '0,500', '0.125', '-5', '10%', '1e3'].map((cell) => [cell, /such as 12.50/]),
])('the amount %s is refused', (cell, cause) => expect(read(coins, cell)).toMatch(cause));

test.each([
  ['Fish & chips', 'Fish & chips'],
  ['<p>One\ntwo</p>', '<p>One\ntwo</p>'],
  ['A & B\n<100 <name>\n\nC', '<p>A &amp; B<br>&lt;100 &lt;name&gt;</p><p>C</p>'],
  [
    'ดูที่https://a.example/x?y=1&z=2ได้เลย',
    '<p>ดูที่<a href="https://a.example/x?y=1&amp;z=2">https://a.example/x?y=1&amp;z=2</a>ได้เลย</p>',
  ],
  ['See /m/help?tag=terms.', '<p>See <a href="/m/help?tag=terms">/m/help?tag=terms</a>.</p>'],
  ['www.example.com, not notes.md', '<p><a href="https://www.example.com">www.example.com</a>, not notes.md</p>'],
])('the text %j is stored as %j, also the second time', (text, html) => {
  expect([plainTextAsHtml(text), plainTextAsHtml(html)]).toEqual([html, html]);
});

test('a point groups thousands in a whole number, unless it may be a decimal point', () => {
  expect([read(whole, '1.200'), read(whole, '1.000')]).toEqual([1200, expect.stringMatching(/not 1 or 1000/)]);
});
