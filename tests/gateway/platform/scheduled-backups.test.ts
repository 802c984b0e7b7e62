import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { expect, onTestFinished, test } from 'vitest';
import { tableNames } from '#server/platform/backup/format.ts';
import { lastBackupAt } from '#server/platform/backup/last-backup.ts';
import { restoreBackup } from '#server/platform/backup/restore-backup.ts';
import { backUpOnSchedule } from '#server/platform/backup/scheduled-backups.ts';
import { HOUR_MS } from '#server/platform/time.ts';
import { emptyDatabase, temporaryFolder } from '#tests/support/gateway/databases.ts';
import { startSite } from '#tests/support/gateway/site.ts';
import { asStaff } from '#tests/support/gateway/staff.ts';

test('the schedule makes one encrypted backup for each hour, and deletes only its own old files', async () => {
  const root = temporaryFolder();
  const folder = join(root, 'backups');
  const identity = await generateX25519Identity();
  const recipients = [await identityToRecipient(identity)];
  // It is 03:00 in Bangkok.
  const now = () => new Date('2030-03-01T20:00:00Z');
  const site = await startSite({
    now,
    demo: false,
    settings: { backups: { folder, hours: [4, 16], keep: 2, recipients } },
  });
  const target = await emptyDatabase();
  onTestFinished(() => Promise.all([site.close(), target.close()]));
  async function filesAfter(hours) {
    site.advanceClock(hours * HOUR_MS);
    await Promise.all([site.jobs.run(backUpOnSchedule), site.jobs.run(backUpOnSchedule)]);
    return readdirSync(folder).toSorted();
  }
  const named = (...times) => times.map((time) => `lantern-2030${time}00Z.backup.age`);

  expect(await lastBackupAt(site.db)).toBeNull();
  expect(await filesAfter(0)).toEqual(named('0301T2000'));
  expect(await filesAfter(0.75)).toEqual(named('0301T2000'));
  expect(await filesAfter(0.25)).toEqual(named('0301T2000', '0301T2100'));
  expect(await lastBackupAt(site.db)).toEqual(site.now());

  // A stranger with a fitting name, a file that was replaced, and a command's backup are all kept.
  for (const name of named('0101T0000', '0301T2100')) writeFileSync(join(folder, name), 'not ours');
  await asStaff(site, 'backup', { file: join(folder, 'manual') }, { backups: { recipients } });
  expect(readFileSync(join(folder, 'manual'), 'latin1')).toMatch(/^age-encryption/);
  expect(await filesAfter(12)).toEqual([...named('0101T0000', '0301T2100', '0302T0900'), 'manual']);
  // Hours at which no gateway ran are made up for once.
  expect(await filesAfter(50)).toEqual([...named('0101T0000', '0301T2100', '0302T0900', '0304T1100'), 'manual']);

  const [file, keyFile] = [join(folder, ...named('0304T1100')), join(root, 'key.txt')];
  const restore = (from, key?) => restoreBackup(target.db, from, () => {}, key);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(restore(file)).rejects.toThrow('is encrypted. Name the file of its age key with --identity');
  for (const [key, problem] of [
    [recipients[0], 'has no line that starts with'],
    [identity.slice(0, -1), 'damaged or cut short'],
    [await generateX25519Identity(), 'no identity matched'],
  ]) {
    writeFileSync(keyFile, key);
    await expect(restore(file, keyFile)).rejects.toThrow(problem);
  }
  // As PowerShell saves what age-keygen prints.
  writeFileSync(keyFile, `\uFEFF# public key: ${recipients[0]}\r\n${identity}\r\n`, 'utf16le');
  writeFileSync(join(root, 'cut'), readFileSync(file).subarray(0, -100));
  await expect(restore(join(root, 'cut'), keyFile)).rejects.toThrow('Nothing was restored');
  expect(await tableNames(target.db)).toEqual([]);
  await restore(file, keyFile);
  expect(await tableNames(target.db)).toEqual(await tableNames(site.db));

  const mistyped = { file: join(root, 'never'), recipient: `${recipients[0]}x` };
  await expect(asStaff(site, 'backup', mistyped)).rejects.toThrow('--recipient: key 1 is not an age public key');
  expect(existsSync(mistyped.file)).toBe(false);

  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'a file in the way');
  const last = await lastBackupAt(site.db);
  site.advanceClock(24 * HOUR_MS);
  await expect(site.jobs.run(backUpOnSchedule)).rejects.toThrow(folder);
  expect(await lastBackupAt(site.db)).toEqual(last);
});
