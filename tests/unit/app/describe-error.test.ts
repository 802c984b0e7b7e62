import { expect, test } from 'vitest';
import { describeError } from '#src/features/monitoring/describe-error.ts';

const ORIGIN = 'https://play.example';
const described = (message, stack) =>
  describeError(Object.assign(new TypeError(message), { stack }), '/m/home', ORIGIN);

test.each([
  ['Chrome', `TypeError: x\n    at a (${ORIGIN}/assets/app-B_1.js:2:30)\n    at ${ORIGIN}/assets/shared-c.js:1:7`],
  ['Safari and Firefox', `a@${ORIGIN}/assets/app-B_1.js:2:30\nmap@[native code]\n@${ORIGIN}/assets/shared-c.js:1:7\n`],
])("reads the app's own frames from a stack of %s", (_, stack) => {
  expect(described('', stack).frames).toEqual(['app-B_1.js:2:30', 'shared-c.js:1:7']);
});

test.each([
  ["Cannot read properties of undefined (reading 'somchai')", 'Cannot read properties of undefined'],
  ['Invalid URL: https://play.example/m/search?text=somchai', 'Invalid URL'],
  ['Minified React error #418; visit https://react.dev/errors/418?args[]=somchai', 'React error #418'],
  ['สมชาย 0812345678', ''],
  [`${ORIGIN}/assets/somchai.js:1:1`, ''],
])('keeps only a fixed phrase of "%s"', (message, phrase) => {
  const stack = `TypeError: ${message}\n    at ${ORIGIN}/assets/app.js:1:2\n    at ${ORIGIN}/m/home?token=a:1:3`;
  expect(described(message, stack)).toEqual({ name: 'TypeError', phrase, screen: '/m/home', frames: ['app.js:1:2'] });
});

test("leaves out an extension's error and a thrown text, and keeps an error without a stack", () => {
  expect(described('Oops', 'TypeError: Oops\n    at chrome-extension://abc/assets/content.js:1:2')).toBeUndefined();
  expect(describeError('somchai', '', ORIGIN)).toBeUndefined();
  expect(described('Load failed', undefined)).toMatchObject({ phrase: 'Load failed', frames: [] });
});
