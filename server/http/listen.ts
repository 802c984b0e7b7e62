import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { describeError, errorCodeOf, OperatorError } from '../operator-error.ts';

const DRAIN_MS = 5000;

function explain(error: unknown, host: string, port: number): string {
  const code = errorCodeOf(error);
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Stop what is using it, or set another PORT.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set another PORT.`;
  return `HOST: cannot listen on "${host}" (${describeError(error)})`;
}

/** Takes the port at once, so that a clash is reported before any slow work. Requests wait until `serve` is called. */
export async function listen(host: string, port: number) {
  let serve: (app: Hono) => void = () => {};
  const app = new Promise<Hono>((resolve) => (serve = resolve));
  const answer = getRequestListener(async (request, bindings) => (await app).fetch(request, bindings));
  const server = createServer((request, response) => void answer(request, response));
  // Longer than a client or a proxy keeps an idle connection, so that neither sends into one that is closing.
  server.keepAliveTimeout = 75_000;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new OperatorError(explain(error, host, port));
  }
  const shownHost = host === '0.0.0.0' || host === '::' ? 'localhost' : isIPv6(host) ? `[${host}]` : host;

  return {
    url: `http://${shownHost}:${(server.address() as AddressInfo).port}`,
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
