import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import writeWorkbook from 'write-excel-file/node';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { startServer } from '../../scripts/lib/server.js';
import { contentFiles } from './games-file.ts';
import { median, repeat, round } from './measure.ts';

// A child's maxRSS starts at the size of its parent, which here has just written a large workbook. VmHWM is the child's own.
const REPORT_MEMORY =
  'data:text/javascript,import{readFileSync as read}from"node:fs";process.on("exit",()=>console.log(read("/proc/self/status","utf8")))';

/** The same games as a workbook, and as an aggregator lists them: in a wrapper, under other names, and without a `nodeId`. */
const FORMATS = {
  CSV: (file) => file,
  async workbook(file, rows) {
    await writeWorkbook(rows).toFile(`${file}.xlsx`);
    return `${file}.xlsx`;
  },
  JSON(file, [, ...rows]) {
    const items = rows.map(([, uuid, , , th, en, image]) => ({
      uuid,
      name: { th, en },
      provider: 'Bench',
      type: 'slots',
      image,
      technology: 'HTML5',
    }));
    writeFileSync(`${file}.json`, JSON.stringify({ items }));
    return `${file}.json`;
  },
};
const CASES = [[0, 'CSV'], [5000, 'CSV'], ...Object.keys(FORMATS).map((format) => [50_000, format])];

export default async function measure() {
  const postgres = await startPostgres({ syncs: true });
  async function importFile(kind, file) {
    const startedAt = performance.now();
    const words = ['--import', REPORT_MEMORY, 'dist/server/lantern.js', 'import', kind, file, '--replace'];
    const command = await startServer({ DATABASE_URL: postgres.url }, words);
    if ((await command.exited) !== 0) throw new Error(command.output());
    return { ms: performance.now() - startedAt, kB: Number(/VmHWM:\s+(\d+)/.exec(command.output())[1]) };
  }
  const rows = [];
  try {
    const none = contentFiles(0);
    await importFile('vendors', none.vendors);
    for (const [count, format] of CASES) {
      const csv = contentFiles(count).games;
      const games = await FORMATS[format](csv, parse(readFileSync(csv)));
      const runs = await repeat(() => importFile('games', none.games).then(() => importFile('games', games)));
      const [ms, kB] = ['ms', 'kB'].map((key) => median(runs.map((run) => run[key])));
      rows.push({
        games: count,
        format,
        'file, MB': round(readFileSync(games).length / 1e6, 1),
        'time, s': round(ms / 1000, 1),
        'peak memory, MB': round(kB / 1000),
      });
    }
  } finally {
    await postgres.stop();
  }
  return rows;
}
