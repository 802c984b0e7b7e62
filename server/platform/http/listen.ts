import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Hono } from 'hono';
import type { RequestEntry } from '../log.ts';
import { describeError, errorCodeOf, OperatorError } from '../operator-error.ts';

const DRAIN_MS = 5000;
export const REQUEST_ID_HEADER = 'x-request-id';

const SECURITY_HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'no-referrer'],
  ['Strict-Transport-Security', 'max-age=31536000'],
]);

function explain(error: unknown, host: string, port: number, prefix: string): string {
  const code = errorCodeOf(error);
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or set another ${prefix}PORT.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set another ${prefix}PORT.`;
  return `${prefix}HOST: cannot listen on "${host}" (${describeError(error)})`;
}

/** A proxy's id is kept, so that its log and ours can be joined. */
function identify({ headers }: IncomingMessage): string {
  const given = String(headers[REQUEST_ID_HEADER] ?? '');
  return (headers[REQUEST_ID_HEADER] = /^[\w-]{8,64}$/.test(given) ? given : randomUUID());
}

export function localUrlOf(host: string, port: number) {
  const shownHost = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;
  return `http://${shownHost}:${port}`;
}

/**
 * Takes the port at once, so that a clash is reported before any slow work. Requests wait until `serve` is called.
 * `prefix` starts the names of the variables that an error asks to change.
 */
export async function listen(host: string, port: number, logRequest?: (entry: RequestEntry) => void, prefix = '') {
  let serve: (app: Hono) => void = () => {};
  const app = new Promise<Hono>((resolve) => (serve = resolve));
  const answer = getRequestListener(async (request, bindings) => {
    const response = await (await app).fetch(request, bindings);
    // A stream of live updates writes its own answer.
    return bindings.outgoing.headersSent ? RESPONSE_ALREADY_SENT : response;
  });

  function receive(request: IncomingMessage, response: ServerResponse) {
    const startedAt = performance.now();
    const requestId = identify(request);
    response.setHeaders(SECURITY_HEADERS).setHeader(REQUEST_ID_HEADER, requestId);
    response.on('close', () => {
      const { method = '', url = '' } = request;
      const ms = Math.round((performance.now() - startedAt) * 10) / 10;
      // 499 is nginx's code for a caller who left first.
      const status = response.writableFinished ? response.statusCode : 499;
      logRequest?.({ requestId, method, path: url.split('?')[0] ?? '', status, ms });
      if (!server.listening) server.closeIdleConnections();
    });
    void answer(request, response);
  }

  const server = createServer(receive);
  // Longer than a client or a proxy keeps an idle connection, so that neither sends into one that is closing.
  server.keepAliveTimeout = 75_000;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new OperatorError(explain(error, host, port, prefix));
  }

  return {
    url: localUrlOf(host, (server.address() as AddressInfo).port),
    serve,
    /** Gives the requests in flight a moment to finish. */
    async close(drainMs = DRAIN_MS) {
      const closed = once(server.close(), 'close');
      const cutOff = setTimeout(() => server.closeAllConnections(), drainMs);
      await closed;
      clearTimeout(cutOff);
    },
  };
}
