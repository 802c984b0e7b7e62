import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wcagContrast } from 'culori';
import { afterAll, describe, expect, test } from 'vitest';
import { readEnvironment } from '#server/platform/config/environment.ts';
import { loadConfig, parseConfig } from '#server/platform/config/load-config.ts';
import { brandTheme } from '#server/site/app-shell/theme.ts';

const folder = mkdtempSync(join(tmpdir(), 'lantern-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content) {
  writeFileSync(join(folder, 'config.json'), content);
  return loadConfig(join(folder, 'config.json'));
}

describe('the config file', () => {
  const text = '// ours\r\n{ "brand": { "name": "โคมลอย", "logo": "art/logo.png", }, }\r\n';

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('may have comments and be saved as %s', (_, content) => {
    expect(load(content).brand).toMatchObject({ name: 'โคมลอย', logo: join(folder, 'art/logo.png') });
  });

  test.each([
    ['{\n"brand": {\n"name" "x" } }', /line 3: not valid JSON/],
    [Buffer.from([0x7b, 0xe2, 0xa4, 0x7d]), /not UTF-8/],
    ['[]', /expected an object/],
    [
      '{ "brand": { "colors": { "accent": "gold" } } }',
      /brand\.colors\.accent: expected a colour such as "#ffbe4d", but found "gold"/,
    ],
    ['{ "sessions": { "idleMinutes": "30" } }', /sessions\.idleMinutes: expected a whole number/],
    [
      '{ "contacts": [{ "type": "LINE", "title": "x", "url": "javascript:1" }] }',
      /contacts\.0\.url: expected an https:/,
    ],
    ['{ "contacts": [{ "type": "LINE", "title": "x" }] }', /contacts\.0\.url is missing/],
    ['{ "site": { "restrictedAddresses": ["192.0.2.0/33"] } }', /restrictedAddresses\.0: expected an address/],
  ])('names the mistake in %s', (content, message) => {
    expect(() => load(content)).toThrow(message);
  });
});

describe('the environment', () => {
  test.each([
    [{}, true],
    [{ HOST: 'localhost' }, true],
    [{ HOST: '0.0.0.0' }, false],
    [{ DATABASE_URL: 'postgres://db/lantern' }, false],
    [{ HOST: '0.0.0.0', LANTERN_DEMO: '1' }, true],
    [{ LANTERN_DEMO: 'false' }, false],
  ])('with %j, the demo setting is %s', (variables, demo) => {
    expect(readEnvironment(variables).demo).toBe(demo);
  });

  test.each([
    { PORT: '70000' },
    { LANTERN_DEMO: 'maybe' },
    { DATABASE_URL: 'mysql://db' },
    { METRICS_PORT: 'on' },
    { METRICS_PORT: '4173' },
  ])('refuses %j by name', (variables) => {
    expect(() => readEnvironment(variables)).toThrow(Object.keys(variables)[0]);
  });
});

describe("a brand's colours", () => {
  const variablesIn = (css) =>
    Object.fromEntries([...css.matchAll(/--([\w-]+):\s*(#\w+)/g)].map(([, name, hex]) => [name, hex]));
  const themeOf = (colors) => variablesIn(brandTheme(parseConfig({ brand: { colors } }).brand).css);

  test('start from the same scales as the stylesheet', () => {
    const defaults = variablesIn(readFileSync('src/ui/styles/tokens.css', 'utf8'));
    const derived = Object.entries(themeOf({ accent: defaults['gold-400'], background: defaults['ink-900'] }));
    const scales = derived.filter(([name]) => /^(ink|gold)-/.test(name));
    expect(scales).toHaveLength(17);
    for (const [name, hex] of scales) expect(wcagContrast(hex, defaults[name]), name).toBeLessThan(1.05);
  });

  test.each([
    ['#ff0000', '#000000'],
    ['#0033cc', '#06201a'],
    ['#ffffff', '#2a0a12'],
    ['#777777', '#222222'],
  ])('keep text readable with accent %s on %s', (accent, background) => {
    const theme = { ...themeOf({ accent, background }), paper: '#f2ede3' };
    for (const pair of [
      'ink-400 ink-800',
      'gold-400 ink-800',
      'gold-400 gold-900',
      'ink-550 paper',
      'gold-700 paper',
      'gold-700 gold-100',
      'text-on-accent accent',
    ]) {
      expect(wcagContrast(...pair.split(' ').map((name) => theme[name])), pair).toBeGreaterThanOrEqual(4.5);
    }
  });

  test('cannot make the dark theme light', () => {
    expect(() => themeOf({ background: '#eeeeee' })).toThrow(/brand\.colors\.background.*too light/);
  });
});
