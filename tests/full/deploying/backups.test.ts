import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { outputOf } from '#tests/support/gateway/command.ts';
import { temporaryFolder } from '#tests/support/gateway/databases.ts';
import { gatewayOn, ownPostgres, POLL_OPTIONS } from '#tests/support/servers/own-postgres.ts';

test('a gateway with a secret backs up to a file that age opens and "backup verify" checks', async () => {
  const folder = temporaryFolder();
  const [keyFile, LANTERN_CONFIG, backups] = ['key.txt', 'lantern.jsonc', 'backups'].map((name) => join(folder, name));
  execFileSync('age-keygen', ['-o', keyFile], { stdio: 'ignore' });
  const recipient = execFileSync('age-keygen', ['-y', keyFile], { encoding: 'utf8' }).trim();
  writeFileSync(LANTERN_CONFIG, JSON.stringify({ backups: { folder: 'backups', recipients: [recipient] } }));
  const postgres = await ownPostgres();
  const gateway = await gatewayOn(postgres.url, {
    LANTERN_CONFIG,
    LANTERN_SECRET: 'a secret of thirty-two characters',
  });
  const { environment } = gateway;
  await expect.poll(() => postgres.count('backups'), POLL_OPTIONS).toBeGreaterThan(0);
  await gateway.stop();

  expect(await outputOf({ ...environment, LANTERN_SECRET: 'another of thirty-two characters.' }, 'start')).toEqual({
    code: 1,
    output: expect.stringMatching(/^LANTERN_SECRET is not the secret[^\n]*$/),
  });

  const verified = await outputOf(environment, 'backup', 'verify', '--identity', keyFile, '--postgres');
  expect(verified).toEqual({ code: 0, output: expect.stringMatching(/entries adds up\.\n.*the secret opens them/) });

  const file = join(backups, readdirSync(backups)[0]);
  const text = gunzipSync(execFileSync('age', ['--decrypt', '-i', keyFile, file], { maxBuffer: 1e8 })).toString();
  expect(text).toContain('demo_member');
  expect(text).not.toContain('PRIVATE KEY');

  // The other way round: age encrypts a backup in which one balance is wrong.
  const input = gzipSync(text.replace(/(\["table","wallets"\]\n.*?"balance":)/, '$19'));
  const [damaged, TMPDIR] = [join(folder, 'damaged.age'), temporaryFolder()];
  execFileSync('age', ['-r', recipient, '-o', damaged], { input });
  expect(await outputOf({ TMPDIR }, 'backup', 'verify', damaged, '--identity', keyFile)).toEqual({
    code: 1,
    output: expect.stringContaining('its ledger does not add up:\n1 members whose balance'),
  });
  expect(readdirSync(TMPDIR)).toEqual([]);
});
