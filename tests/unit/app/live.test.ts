import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { calls } from '#contract/calls.ts';
import { APP_TOPICS } from '#contract/live/app-topics.ts';
import { followStream } from '#contract/live/follow-stream.ts';
import { shareStream } from '#contract/live/share-stream.ts';
import { HEARTBEAT_MS } from '#contract/live/stream.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Follows a stream whose connections the test answers. */
function follow() {
  const [connections, heard] = [[], []];
  const startedAt = Date.now();
  const stop = followStream({
    url: '/live',
    knownUntil: () => startedAt,
    onNews: (news) => heard.push(news),
    readEvents: (url, send, signal) =>
      new Promise((end) => {
        signal.addEventListener('abort', end);
        connections.push({ url, send, end, signal, at: Date.now() - startedAt });
      }),
  });
  onTestFinished(stop);
  return { connections, heard, stop };
}

test('each path of a topic names a call that the app can ask again', () => {
  const paths = Object.values(calls).flatMap(({ method, cache, path }) =>
    method === 'GET' && cache !== 'live' ? [path] : [],
  );
  const starts = Object.values(APP_TOPICS).flat();
  expect(starts.filter((start) => !paths.some((path) => path.startsWith(`/wps/${start}`)))).toEqual([]);
});

test('a stream that falls silent is replaced, and the next one asks for the gap and rechecks the status', async () => {
  vi.spyOn(Math, 'random').mockReturnValue(0);
  const { connections, heard } = follow();
  for (let beat = 0; beat < 3; beat++) {
    await vi.advanceTimersByTimeAsync(beat && HEARTBEAT_MS);
    connections[0].send('{"topics":[]}');
  }
  connections[0].send('<html>');
  expect(connections[0].signal.aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(2 * HEARTBEAT_MS);
  expect(connections.map(({ url, signal }) => [url, signal.aborted])).toEqual([
    ['/live?sinceMs=0', true],
    [`/live?sinceMs=${connections[1].at}`, false],
  ]);
  connections[1].send('{"topics":["inbox"]}');
  expect(heard.slice(3)).toEqual([undefined, { topics: ['inbox', 'status'] }]);
});

test.each([
  [0, [500, 500, 500, 500, 500, 500]],
  [1, [3500, 6500, 12_500, 24_500, 30_500, 30_500]],
])('the pauses between tries are random, and their range grows to a limit (%d)', async (random, expected) => {
  vi.spyOn(Math, 'random').mockReturnValue(random);
  const { connections, stop } = follow();
  for (const pause of expected) {
    connections.at(-1).end();
    await vi.advanceTimersByTimeAsync(pause);
  }
  expect(connections.slice(1).map(({ at }, index) => at - connections[index].at)).toEqual(expected);
  stop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(connections).toHaveLength(expected.length + 1);
});

test('a tab asks for a little more than it can have missed, also when it left with its stream down', async () => {
  const connections = [];
  const readEvents = (url, send) => new Promise(() => connections.push({ url, send }));
  const share = (since) => shareStream({ name: 'tab', locks: undefined, url: '/live', since, readEvents, onNews() {} });
  const stop = share(undefined);
  connections[0].send('{"topics":[]}');
  await vi.advanceTimersByTimeAsync(20_000);
  const since = stop();
  await vi.advanceTimersByTimeAsync(60_000);
  share(since)();
  expect(connections.map(({ url }) => url)).toEqual(['/live?sinceMs=5000', '/live?sinceMs=85000']);
});
