import { once } from 'node:events';
import { createServer, request as sendRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { isAppPage } from '#contract/core/app-paths.ts';
import { STAFF_STREAM_PATH, STREAM_PATH } from '#contract/live/stream.ts';

const reply = (response, status, type, body) => response.writeHead(status, { 'Content-Type': type }).end(body);
const isPageLoad = ({ url, headers }) => headers.accept?.includes('text/html') && isAppPage(url.split('?')[0]);
const isStream = ({ url }) => [STREAM_PATH, STAFF_STREAM_PATH].includes(url.split('?')[0]);
const PORTAL_PAGE = '<!doctype html><title>Hotel wi-fi</title><h1>Please sign in</h1>';

/** A fault takes `{ request, response, fetchUpstream }`, and answers as a bad network would. */
export const faults = {
  unplugged: ({ response }) => response.destroy(),
  silence: () => {},
  /** The headers and the start of the body arrive, and the rest never does. */
  stalledBody: ({ response }) => void response.writeHead(200, { 'Content-Length': 500 }).write('{'),
  portalPage: ({ response }) => reply(response, 200, 'text/html', PORTAL_PAGE),
  portalRedirect: ({ request, response }) =>
    request.url === '/wps/portal'
      ? reply(response, 200, 'text/html', PORTAL_PAGE)
      : response.writeHead(302, { Location: '/wps/portal' }).end(),
  cutOff: ({ response }) => reply(response, 200, 'application/json', '{"success":true,"value":{"list":[{"no'),
  wrongShape: ({ response }) => reply(response, 200, 'application/json', '{"success":true,"value":{"hello":1}}'),
  overloaded: ({ response }) => reply(response, 503, 'text/plain', 'Service Unavailable'),
  /** The gateway does the work, and the connection breaks in the middle of its answer. */
  lostAnswer: async ({ response, fetchUpstream }) => {
    await fetchUpstream();
    response.writeHead(200, { 'Content-Length': 500 }).write('{', () => response.destroy());
  },
  /** Passes the answer through `change`, which gets and returns `{ status, headers, body }` with a text body. */
  rewrite:
    (change) =>
    async ({ request, response, fetchUpstream }) => {
      delete request.headers['if-none-match'];
      request.headers['accept-encoding'] = 'identity';
      const answer = await fetchUpstream();
      const { status, headers, body } = change({ ...answer, body: answer.body.toString() });
      response.sendDate = false;
      response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body);
    },
};

/** A proxy between the browser and a gateway, so that faults also apply to the worker's requests. */
export async function startFaultProxy(upstream) {
  let rules = [];
  const server = createServer((request, response) => void handle(request, response).catch(() => response.destroy()));

  async function handle(request, response) {
    const entry = { method: request.method, url: request.url, headers: request.headers, status: 0, bytes: 0, body: '' };
    proxy.log.push(entry);
    const sent = await buffer(request);
    entry.body = sent.toString();
    async function fetchUpstream() {
      const outgoing = sendRequest(
        proxy.upstream + (proxy.servesShell && isPageLoad(request) ? '/index.html' : request.url),
        { method: request.method, headers: request.headers },
      );
      const [answer] = await once(outgoing.end(sent), 'response');
      const { 'transfer-encoding': _chunked, ...headers } = answer.headers;
      const body = await buffer(answer);
      Object.assign(entry, { status: answer.statusCode, bytes: body.length, answerHeaders: headers });
      return { status: answer.statusCode, headers, body };
    }
    async function passStream() {
      const outgoing = sendRequest(proxy.upstream + request.url, { method: request.method, headers: request.headers });
      response.on('close', () => outgoing.destroy());
      const [answer] = await once(outgoing.end(), 'response');
      entry.status = answer.statusCode;
      const stream = { ...entry, cut: () => response.destroy(), silence: () => answer.unpipe(response).pause() };
      proxy.streams.add(stream);
      await pipeline(answer, response.writeHead(answer.statusCode, answer.headers)).finally(() =>
        proxy.streams.delete(stream),
      );
    }
    const rule = rules.findLast(({ pattern }) => pattern.test(request.url));
    if (rule) return rule.fault({ request, response, fetchUpstream });
    if (isStream(request)) return passStream();
    const { status, headers, body } = await fetchUpstream();
    return response.writeHead(status, headers).end(body);
  }

  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Set this to another gateway to simulate a release or a change of settings. */
    upstream,
    /** Answers each page with the app shell, as a static host does, so that the app makes every call itself. */
    servesShell: false,
    log: [],
    /** The streams of live updates that are open. Each can be `cut`, or made to fall into `silence`. */
    streams: new Set(),
    requests: (pattern) => proxy.log.filter(({ url }) => pattern.test(url)),
    inject: (fault, pattern = /./) => void rules.push({ fault, pattern }),
    clearFaults: () => void (rules = []),
    /** Holds the gateway's next matching answer. Resolves with a function that releases it. */
    holdNext: (pattern) =>
      new Promise((resolve) => {
        const rule = {
          pattern,
          async fault({ request, response, fetchUpstream }) {
            rules = rules.filter((other) => other !== rule);
            delete request.headers['if-none-match'];
            const { status, headers, body } = await fetchUpstream();
            // Chromium queues requests for one URL until it knows that the first answer will not be cached.
            response.writeHead(status, { ...headers, 'cache-control': 'no-store' }).flushHeaders();
            resolve(() => response.end(body));
          },
        };
        rules.push(rule);
      }),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return proxy;
}
