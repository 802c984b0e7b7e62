import type { Config } from '#server/platform/config/schema.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Stream } from './stream.ts';

const RETRY_LATER = { retryAfter: 30 };
const NONE: ReadonlySet<Stream> = new Set();

const keysOf = ({ audiences, network, session }: Stream) => [
  ...audiences,
  ...(network ? [`network ${network}`] : []),
  ...(session ? [`account ${session.accountId}`] : []),
];

/** The streams of this replica, by audience and within the limits. */
export function createOpenStreams(limits: Config['limits']['streams']) {
  const all = new Set<Stream>();
  const byKey = new Map<string, Set<Stream>>();
  const under = (key: string) => byKey.get(key) ?? NONE;

  function remove(stream: Stream) {
    if (!all.delete(stream)) return;
    for (const key of keysOf(stream)) {
      byKey.get(key)?.delete(stream);
      if (under(key).size === 0) byKey.delete(key);
    }
  }

  function makeRoomFor({ network, session }: Stream) {
    // The oldest gives way, since it is likely a connection that a phone has left behind on another network.
    const own = session ? [...under(`account ${session.accountId}`)] : [];
    if (own[0] && own.length >= limits.account) {
      own[0].output.destroy();
      remove(own[0]);
    }
    if (network && under(`network ${network}`).size >= limits.address) {
      throw new Refusal('request.rate_limited', 'This address has too many open streams.', RETRY_LATER);
    }
    if (all.size >= limits.total)
      throw new Refusal('server.busy', 'The gateway has no room for a stream.', RETRY_LATER);
  }

  return {
    all: all as ReadonlySet<Stream>,
    of: under,
    remove,
    add(stream: Stream) {
      makeRoomFor(stream);
      all.add(stream);
      for (const key of keysOf(stream)) byKey.set(key, (byKey.get(key) ?? new Set()).add(stream));
      stream.output.once('close', () => remove(stream));
    },
  };
}
