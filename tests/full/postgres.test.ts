import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../scripts/lib/server.js';
import { emptyPostgresDatabase } from '../support/databases.ts';
import { gatewayClient } from '../support/site.ts';

async function startOnEmptyDatabase(count, settings) {
  const { url, drop } = await emptyPostgresDatabase();
  const servers = await Promise.all(
    Array.from({ length: count }, () => startServer({ DATABASE_URL: url, ...settings })),
  );
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await drop();
  });
  for (const server of servers) expect(server.url, server.output()).toBeDefined();
  return servers.map((server) => gatewayClient(server.url));
}

test('on PostgreSQL there is no demo unless it is asked for', async () => {
  const [gateway] = await startOnEmptyDatabase(1, {});
  expect((await gateway.call('gameList')).value.totalCount).toBe(0);
  expect((await gateway.call('login', { username: 'demo_member', password: 'lantern-demo' })).success).toBe(false);
});

test('two gateways that start together migrate and seed once, and share their sessions', async () => {
  const [first, second] = await startOnEmptyDatabase(2, { LANTERN_DEMO: '1' });
  const { token } = (await first.call('login', { username: 'demo_member', password: 'lantern-demo' })).value;
  expect((await second.call('walletBalance', {}, { token })).value.sumBalance).toBe(500_000);
});
