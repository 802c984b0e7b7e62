import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';

export const CLIENTS = 16;

// Node's own client takes far less of the shared cores than `fetch` does.
const agent = new Agent({ keepAlive: true });

/** Posts a request, and fails unless it succeeds. */
export async function send(url, { path, headers = {}, body = '{}' }) {
  const response = await new Promise((resolve, reject) => {
    request(url + path, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(body);
  });
  const answer = await json(response);
  if (!answer.success) throw new Error(`${path} was refused with ${answer.errorCode}: ${answer.message}`);
  return answer.value;
}

export const inEveryClient = (work) => Promise.all(Array.from({ length: CLIENTS }, (_, client) => work(client)));

/** Each client sends what `next` gives it, as soon as its last request is answered. */
export async function keepSending(url, next, seconds) {
  const times = [];
  const startedAt = performance.now();
  await inEveryClient(async (client) => {
    while (performance.now() - startedAt < seconds * 1000) {
      const message = await next(client);
      const sentAt = performance.now();
      await send(url, message);
      times.push(performance.now() - sentAt);
    }
  });
  const p99 = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.99)];
  return { count: times.length, seconds: (performance.now() - startedAt) / 1000, p99 };
}
