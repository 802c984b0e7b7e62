// The embedded database's throughput. The benchmark `wallet` measures that of PostgreSQL.
import { seededDataDir } from '#tests/support/gateway/databases.ts';
import { contentFiles } from './games-file.ts';
import { withGateway } from './gateways.ts';
import { round } from './measure.ts';
import { measureReads } from './reads.ts';
import { PROVIDER, providerConfig, signedBets } from './wallet/bets.ts';
import { keepSending } from './wallet/clients.ts';

const SECONDS = 15;

export default function measure() {
  return withGateway({ DATA_DIR: seededDataDir(), LANTERN_CONFIG: providerConfig() }, async (url, staff) => {
    for (const [kind, file] of Object.entries(contentFiles(1000, PROVIDER))) await staff('import', kind, file);
    const reads = await measureReads(url);
    const { count, seconds, p99 } = await keepSending(url, await signedBets(url, SECONDS), SECONDS);
    await staff('ledger', 'check');
    return [...reads, { what: 'signed bets', 'per second': round(count / seconds), 'p99, ms': round(p99) }];
  });
}
