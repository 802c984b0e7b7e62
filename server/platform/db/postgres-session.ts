import type pg from 'pg';
import { NodePgDatabase, NodePgSession, NodePgTransaction, type NodePgClient } from 'drizzle-orm/node-postgres';
import { PgDialect, type PgTransactionConfig } from 'drizzle-orm/pg-core';
import { reportLockWaits } from './lock-waits.ts';
import { withConnection, type Connection } from './postgres-connection.ts';

type NoSchema = Record<string, never>;
type Work<Result> = (tx: NodePgTransaction<NoSchema, NoSchema>) => Promise<Result>;
type Transact = <Result>(work: Work<Result>, config?: PgTransactionConfig) => Promise<Result>;

interface Timeouts {
  /** For each statement. Undefined means no deadline. */
  timeoutMs?: number;
  /** Between two statements of a transaction. It defaults to `timeoutMs`. */
  idleTimeoutMs?: number;
  /** Told when a transaction waits for a lock. */
  onLockWait?: (text: string) => void;
}

const dialect = new PgDialect();

/** Drizzle's own transactions lose their place in the pool when `begin` fails, so they are replaced. */
class Session extends NodePgSession<NoSchema, NoSchema> {
  override readonly transaction: Transact;

  constructor(query: Connection['query'], transaction: Transact) {
    // Outside its transactions, Drizzle calls nothing else on a client.
    super({ query } as NodePgClient, dialect, undefined);
    this.transaction = transaction;
  }
}

// `set local` ends with the transaction. PgBouncer refuses start-up parameters, and would hand a session's to others.
function beginStatement(
  { isolationLevel, accessMode, deferrable }: PgTransactionConfig,
  { timeoutMs, idleTimeoutMs }: Timeouts,
) {
  const modes = [isolationLevel && `isolation level ${isolationLevel}`, accessMode, deferrable && 'deferrable'];
  const begin = ['begin', ...modes].filter(Boolean).join(' ');
  if (timeoutMs === undefined) return begin;
  // The idle timeout frees the locks of a gateway that the network has cut off.
  return `${begin}; set local lock_timeout = ${Math.ceil(timeoutMs / 2)};
    set local idle_in_transaction_session_timeout = ${idleTimeoutMs ?? timeoutMs}`;
}

const withoutNames =
  (query: Connection['query']): Connection['query'] =>
  (statement, values) =>
    query(typeof statement === 'string' ? statement : { ...statement, name: undefined }, values);

/** Drizzle over a pool, with a deadline on each statement and on each wait for a lock. */
export function pooledDb(pool: pg.Pool, timeouts: Timeouts, keepsStatements: boolean): NodePgDatabase {
  const { timeoutMs, onLockWait } = timeouts;
  // The server keeps a statement that has a name, and its plan, for as long as the connection lasts.
  const sessionOver = (query: Connection['query'], transact: Transact) =>
    new Session(keepsStatements ? query : withoutNames(query), transact);
  const query: Connection['query'] = (statement, values) =>
    withConnection(pool, timeoutMs, (connection) => connection.query(statement, values));

  const transaction: Transact = (work, config = {}) =>
    withConnection(pool, timeoutMs, async (connection) => {
      // The migrator asks the session for a transaction of its own, and gets a savepoint.
      const session = sessionOver(connection.query, (nested) => tx.transaction(nested));
      const tx: NodePgTransaction<NoSchema, NoSchema> = new NodePgTransaction(dialect, session, undefined);
      let stopReports: (() => void) | undefined;
      try {
        await connection.query(beginStatement(config, timeouts));
        stopReports = onLockWait && (await reportLockWaits(pool, connection, onLockWait));
        const result = await work(tx);
        await connection.query('commit');
        return result;
      } catch (error) {
        await connection.query('rollback').catch(() => connection.markBroken());
        throw error;
      } finally {
        stopReports?.();
      }
    });

  return new NodePgDatabase(dialect, sessionOver(query, transaction), undefined);
}
