import type { Services } from '#server/platform/services.ts';
import { findMemberSessions, findStaffSessions, type FindSessions } from './stream-sessions.ts';
import { sendNews, type Stream } from './stream.ts';

const SESSIONS_PER_QUERY = 500;

async function recheck(services: Services, find: FindSessions, streams: Stream[]) {
  for (let start = 0; start < streams.length; start += SESSIONS_PER_QUERY) {
    const some = streams.slice(start, start + SESSIONS_PER_QUERY);
    // A change that comes during the query makes a session due again, and must not be overwritten.
    const asked = some.map((stream) => ({ stream, before: stream.session }));
    const found = await find(
      services,
      asked.map(({ before }) => before?.tokenHash ?? ''),
    );
    const byHash = new Map(found.map((session) => [session.tokenHash, session]));
    for (const { stream, before } of asked) {
      const session = byHash.get(before?.tokenHash ?? '');
      if (!session) {
        sendNews(stream.output, { topics: [], ended: true });
        stream.output.end();
      } else if (stream.session === before) stream.session = session;
    }
  }
}

/** Has the stream's session looked up again at the next check. */
export function doubtSession(stream: Stream) {
  stream.session &&= { ...stream.session, endsAt: 0 };
}

/** Looks up the sessions that may be over, and ends the streams of those that are. */
export async function endStreamsOfEndedSessions(services: Services, streams: Iterable<Stream>) {
  const now = services.now().getTime();
  const [ofMembers, ofStaff]: [Stream[], Stream[]] = [[], []];
  for (const stream of streams) {
    const { session, early, output } = stream;
    if (early || output.writableEnded) continue;
    if (session && session.endsAt <= now) (session.role ? ofStaff : ofMembers).push(stream);
  }
  await recheck(services, findMemberSessions, ofMembers);
  await recheck(services, findStaffSessions, ofStaff);
}
