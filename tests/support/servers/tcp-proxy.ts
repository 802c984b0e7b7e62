import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A proxy between a client and the database at `url`. A connection that sends a match for `cutAt` is cut. After a match
 * for `silenceAt`, or while `isSilent`, nothing passes in either direction, not even a close. It counts the `statements`,
 * and apart from them the `joinedStatements`, which follow another in one message.
 */
export async function startDatabaseProxy(url) {
  const target = new URL(url);
  const sockets = new Set();
  const proxy = {
    url: '',
    cutAt: undefined,
    silenceAt: undefined,
    isSilent: false,
    statements: 0,
    joinedStatements: 0,
    close,
  };

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const database = connect(Number(target.port || 5432), target.hostname).setNoDelay();
    client.on('data', (chunk) => {
      if (proxy.cutAt?.test(chunk.toString())) return void client.destroy();
      if (proxy.silenceAt?.test(chunk.toString())) proxy.isSilent = true;
      // A statement starts with the protocol's Query or Parse message, or with Bind if it has been prepared.
      if ('QPB'.includes(chunk.toString('latin1', 0, 1))) proxy.statements++;
      if (chunk.toString('latin1', 0, 1) === 'Q')
        proxy.joinedStatements += chunk.toString('latin1', 5).split(';').length - 1;
      if (!proxy.isSilent) database.write(chunk);
    });
    database.on('data', (chunk) => proxy.isSilent || client.write(chunk));
    for (const [side, other] of [
      [client, database],
      [database, client],
    ]) {
      sockets.add(side.on('error', () => {}));
      side.on('end', () => proxy.isSilent || other.end());
      side.on('close', () => proxy.isSilent || other.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.url = Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href;

  function close() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  return proxy;
}
