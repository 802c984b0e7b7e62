import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { STAFF_STREAM_PATH, STREAM_PATH } from '#contract/live/stream.ts';
import { STAFF_COOKIE } from '#contract/staff/staff-call.ts';

export const UNTIL_TOLD = { timeout: 30_000, interval: 20 };

/** Opens a stream until the test ends. Resolves with its first event, or when it has been refused. */
export async function openStream(site, { token = '', headers = {}, sinceMs = 0, path = STREAM_PATH } = {}) {
  const request = get(`${site.url}${path}?sinceMs=${sinceMs}`, {
    agent: false,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, 'response');
  const events = [];
  const stream = {
    status: response.statusCode,
    headers: response.headers,
    events,
    isClosed: false,
    close: () => request.destroy(),
    topics: () => events.flatMap(({ topics }) => topics),
    /** Waits for these topics. Gives all that have come since it was last called. */
    async told(...topics) {
      await expect.poll(stream.topics, UNTIL_TOLD).toEqual(expect.arrayContaining(topics));
      return [...new Set(events.splice(0).flatMap((event) => event.topics))].toSorted((a, b) => a.localeCompare(b));
    },
    closed: () => expect.poll(() => stream.isClosed, UNTIL_TOLD).toBe(true),
  };
  response.on('close', () => (stream.isClosed = true));
  createInterface(response)
    .on('line', (line) => line.startsWith('data:') && events.push(JSON.parse(line.slice('data:'.length))))
    .on('error', () => {});
  await expect.poll(() => events.length > 0 || stream.isClosed, UNTIL_TOLD).toBe(true);
  return stream;
}

export const openOfficeStream = (site, { token }, headers = {}) =>
  openStream(site, { path: STAFF_STREAM_PATH, headers: { Cookie: `${STAFF_COOKIE}=${token}`, ...headers } });
