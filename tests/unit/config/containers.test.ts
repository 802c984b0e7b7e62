import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withAddresses } from '#server/platform/config/addresses.ts';
import { parseConfig, readConfig } from '#server/platform/config/load-config.ts';
import { SECRET_NAMES } from '#server/platform/config/secrets.ts';
import { packagePath } from '#server/platform/paths.ts';

const { gateway, proxy } = parse(readFileSync(packagePath('compose.yaml'), 'utf8')).services;

test('Compose passes the gateway every secret, and the address of its proxy', () => {
  expect(Object.keys(gateway.environment)).toEqual(expect.arrayContaining([...SECRET_NAMES]));
  expect(gateway.environment.LANTERN_TRUSTED_PROXIES).toBe(proxy.networks.front.ipv4_address);
});

test("the environment adds to the config's proxies, and gives way to its public address", () => {
  const variables = { LANTERN_PUBLIC_URL: 'https://a.example/', LANTERN_TRUSTED_PROXIES: '192.0.2.2, 192.0.2.8/30' };
  const trustedProxies = ['192.0.2.2', '192.0.2.8/30'];
  expect(readConfig(undefined, variables).site).toMatchObject({ publicUrl: 'https://a.example', trustedProxies });
  const load = (settings) => parseConfig(withAddresses(settings, variables));
  expect(load({ site: { publicUrl: 'https://b.example', trustedProxies: ['::1'] } }).site).toMatchObject({
    publicUrl: 'https://b.example',
    trustedProxies: ['::1', ...trustedProxies],
  });
  expect(() => load({ site: { trustedProxies: '::1' } })).toThrow('site.trustedProxies: expected');
  expect(() => load({ sight: {} })).toThrow('sight is not a known setting');
  expect(() => readConfig(undefined, { LANTERN_TRUSTED_PROXIES: 'proxy' })).toThrow(
    'LANTERN_TRUSTED_PROXIES: expected',
  );
});
