import { connect } from 'node:net';
import type pg from 'pg';

const CANCEL_REQUEST_CODE = 80_877_102;
const CANCEL_TIMEOUT_MS = 1000;

export interface Connection {
  /** As the server, or a pooler before it, gave it when the connection began. */
  processID: number;
  query(this: void, query: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult>;
  /** Keeps the connection out of the pool, since its state is not known. */
  markBroken(): void;
}

/** A pooler makes up the process id that it gives a client. */
export async function isPooled(connection: { query(text: string): Promise<pg.QueryResult> }) {
  const [own] = (await connection.query('select pg_backend_pid() as id')).rows as { id: number }[];
  return own?.id !== (connection as Connection).processID;
}

/**
 * Sends the protocol's CancelRequest. A server does not notice that its client has left while a statement waits for a
 * lock, and would run it later. PgBouncer passes the request on only while that client is still connected.
 */
function cancelStatement(client: pg.PoolClient): Promise<unknown> {
  const { host, port, processID, secretKey } = client as pg.PoolClient & { processID: number; secretKey: number };
  const request = Buffer.alloc(16);
  [request.length, CANCEL_REQUEST_CODE, processID, secretKey].forEach((word, at) => request.writeInt32BE(word, at * 4));
  const socket = connect(host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port });
  socket.setTimeout(CANCEL_TIMEOUT_MS, () => socket.destroy()).on('error', () => {});
  socket.resume().write(request);
  return new Promise((resolve) => socket.on('close', resolve));
}

/** Gives `work` a connection whose statements have a deadline, and gives its place in the pool back whatever happens. */
export async function withConnection<Result>(
  pool: pg.Pool,
  timeoutMs: number | undefined,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let isBroken = false;
  let cancelling: Promise<unknown> | undefined;

  async function query(statement: string | pg.QueryConfig, values?: unknown[]) {
    if (cancelling) throw new Error('An earlier statement on this connection got no answer.');
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      if (timeoutMs === undefined) return;
      timer = setTimeout(() => {
        cancelling ??= cancelStatement(client);
        reject(new Error(`PostgreSQL gave no answer in ${timeoutMs} ms.`));
      }, timeoutMs);
    });
    try {
      return await Promise.race([client.query(statement, values), deadline]);
    } catch (error) {
      // The server is about to close the connection, which the pool does not know yet.
      if (error instanceof Error && 'severity' in error && error.severity === 'FATAL') isBroken = true;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  try {
    const { processID } = client as pg.PoolClient & { processID: number };
    return await work({ processID, query, markBroken: () => (isBroken = true) });
  } finally {
    if (cancelling) void cancelling.then(() => client.release(true));
    else client.release(isBroken);
  }
}
