import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// This runs in its own process, so that nothing else affects the measured memory.
const fillCache = (games) => `
  import { hotGames } from '#contract/catalogue/games.ts';
  import { createAnswerCache } from '#server/platform/http/answer-cache.ts';
  const used = async () => {
    for (let pass = 0; pass < 3; pass++) await new Promise((resolve) => setImmediate(resolve, gc()));
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const asking = (encoding) => ({ req: { header: (name) => (name === 'Accept-Encoding' ? encoding : undefined) } });
  const value = Array.from({ length: ${games} }, () => crypto.randomUUID());
  globalThis.cache = createAnswerCache({ byVisit: [], byRevision: [hotGames], byContent: [], large: [] }, () => new Date());
  const fill = async (pages) => {
    for (let pageNo = 0; pageNo < pages; pageNo++) {
      const answer = await cache(hotGames, JSON.stringify({ pageNo }), { revision: '1' }, async () => value);
      await answer.send(asking('br'), '');
    }
  };
  await fill(1);
  const before = await used();
  await fill(${games > 1 ? 25_000 : 100_000});
  console.log((await used()) - before);
`;

test.each([
  ['tiny', 1],
  ['compressed', 30],
])('the answer cache holds no more memory than its cap of 32 MiB, with %s answers', (_, games) => {
  const flags = ['--expose-gc', '--import', 'tsx', '--input-type=module', '--eval', fillCache(games)];
  expect(Number(execFileSync(process.execPath, flags))).toBeLessThan(32 * 1024 * 1024);
});
