import { sql } from 'drizzle-orm';
import { AccountType } from '#contract/identity/session.ts';
import { parseConfig } from '#server/platform/config/load-config.ts';
import { connect } from '#server/platform/db/database.ts';
import { rollUp } from '#server/reports/roll-up/roll-up.ts';
import { contentFiles } from '../games-file.ts';
import { withGateway } from '../gateways.ts';
import { measureReads } from '../reads.ts';
import { PROVIDER, providerConfig, signedBets } from './bets.ts';
import { keepSending } from './clients.ts';
import { studioRounds } from './rounds.ts';
import { countStatements } from './statements.ts';

/** Does now what jobs would do for the play within minutes: it adds it to the reports, and deletes its live changes. */
async function finishJobs(db) {
  await rollUp.run({ db, config: parseConfig({}), now: () => new Date(), signal: new AbortController().signal });
  await db.execute(sql`delete from live.changes`);
}

/** Puts each load on one release's gateway in turn. `timed` makes the row of a load. */
export async function measureRelease({ folder, isFirst, playersEach }, databaseUrl, seconds, timed) {
  const settings = { DATABASE_URL: databaseUrl, LANTERN_CONFIG: providerConfig() };
  const { batchDb: db, close } = await connect({ databaseUrl }, console.error);

  async function measure(url, staff, pid) {
    async function load(what, next) {
      if (!isFirst) await finishJobs(db);
      const row = await timed(what, pid, async () => {
        const startedAt = performance.now();
        const sent = await keepSending(url, next, seconds);
        // In release 0.1.0, play causes no jobs.
        if (!isFirst) await finishJobs(db);
        return { ...sent, seconds: (performance.now() - startedAt) / 1000 };
      });
      if (next.waitedMs > 0) throw new Error('The players could not keep up with the studio. Raise playersEach.');
      return { ...row, ...(await countStatements(settings, folder, next)) };
    }

    for (const [kind, file] of Object.entries(contentFiles(1000, PROVIDER))) await staff('import', kind, file);
    const rows = [...(await measureReads(url)), await load('signed bets', await signedBets(url, seconds))];

    await staff('import', 'vendors', contentFiles(0, 'sandbox').vendors);
    const nextRound = await studioRounds(url, playersEach);
    await keepSending(url, nextRound, Math.min(seconds, 10));
    // A trial's rounds go through the wallet like any other, but have no part in the jackpot.
    if (!isFirst) rows.push(await load('rounds, jackpot off', nextRound));
    await db.execute(sql`update members set type = ${AccountType.member} where type = ${AccountType.trial}`);
    rows.push(await load('rounds, jackpot on', nextRound));
    await staff('ledger', 'check');
    return rows;
  }
  return withGateway(settings, measure, folder).finally(close);
}
