import { and, eq, isNull } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AccountType } from '#contract/identity/session.ts';
import { members } from '#server/identity/members/tables.ts';
import { closeExpiredTrials } from '#server/privacy/jobs.ts';
import { HOUR } from '#tests/support/gateway/account-sites.ts';
import { tablesWithId } from '#tests/support/gateway/search-database.ts';
import { advanceTime, shareVendorSite, site, staff } from '#tests/support/gateway/vendor.ts';

shareVendorSite();

const startTrial = async () => (await site.call('startTrial')).value;
const openTrials = () => site.db.$count(members, and(eq(members.type, AccountType.trial), isNull(members.erasedAt)));

test('a closed trial leaves only its row, its wallet and its ledger entries', async () => {
  const trial = await startTrial();
  const { id } = (await site.call('memberInfo', {}, trial)).value;
  const [{ nodeId }] = (await site.call('gameList', { gameType: 'RNG' })).value.games;
  await site.call('addRecent', { nodeId }, trial);
  const tables = () => tablesWithId(site.db, id);
  expect(await tables()).toEqual(expect.arrayContaining(['kept_games', 'sessions']));
  advanceTime(24 * HOUR);
  await site.jobs.run(closeExpiredTrials, undefined);
  expect(await tables()).toEqual(['ledger_entries', 'ledger_transactions', 'members', 'wallets']);
  expect((await staff('members find', { text: id })).members).toMatchObject([
    { member: trial.userName, state: 'disabled', balance: 0 },
  ]);
});

test('closing trials stops after the current batch on the signal, and the next run finishes', async () => {
  for (let count = 0; count < 25; count++) await startTrial();
  advanceTime(24 * HOUR);
  const stopping = new AbortController();
  const abortAtSecondBatch = vi.spyOn(stopping.signal, 'throwIfAborted').mockImplementationOnce(() => stopping.abort());
  onTestFinished(() => abortAtSecondBatch.mockRestore());
  await expect(site.jobs.run(closeExpiredTrials, undefined, stopping.signal)).rejects.toThrow('aborted');
  expect(await openTrials()).toBe(15);
  await site.jobs.run(closeExpiredTrials, undefined);
  expect(await openTrials()).toBe(0);
});
