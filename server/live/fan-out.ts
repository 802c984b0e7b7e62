import { OFFICE_TOPICS } from '#contract/live/office-topics.ts';
import { ALL_TOPICS, HEARTBEAT_MS } from '#contract/live/stream.ts';
import type { Database } from '#server/platform/db/database.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { topicsSince, type Change } from './change-log.ts';
import { doubtSession, endStreamsOfEndedSessions } from './end-sessions.ts';
import { BATCH_MS, followChanges } from './follow-changes.ts';
import { createOpenStreams } from './open-streams.ts';
import { sendNews, type Stream } from './stream.ts';

/** So the streams that are told together come back at about 500 a second. */
const SPREAD_MS_PER_STREAM = 2;

function mayHear({ session }: Stream, topic: string) {
  if (!session?.role) return topic !== 'session';
  return OFFICE_TOPICS[topic]?.[0].roles.includes(session.role) ?? topic === ALL_TOPICS;
}

/** Tells this replica's streams what has changed. It uses the database only while it has any. */
export function createFanOut(services: Services, database: Database) {
  const { logError } = services;
  const streams = createOpenStreams(services.config.limits.streams);
  services.meter?.watchStreams(services.config.limits.streams.total, () => streams.all.size);
  let running: ReturnType<typeof start> | undefined;
  let stopping: Promise<unknown> | undefined;
  let checking: Promise<unknown> | undefined;
  let isCheckFailing = false;
  let isClosed = false;

  function tell(stream: Stream, changed: Set<string>, spreadMs: number, evenIfEmpty = false) {
    if (changed.has('session') || changed.has(ALL_TOPICS)) doubtSession(stream);
    const topics = [...changed].filter((topic) => mayHear(stream, topic));
    if (topics.length > 0) sendNews(stream.output, { topics, spreadMs });
    else if (evenIfEmpty) sendNews(stream.output, { topics });
  }

  function tellAll(changes: Change[]) {
    const told = new Map<Stream, Set<string>>();
    for (const [audience, topic] of changes) {
      for (const stream of streams.of(audience)) {
        if (stream.early) stream.early.add(topic);
        else told.set(stream, (told.get(stream) ?? new Set()).add(topic));
      }
    }
    for (const [stream, topics] of told) tell(stream, topics, told.size * SPREAD_MS_PER_STREAM);
  }

  function checkSessions() {
    checking ??= endStreamsOfEndedSessions(services, streams.all)
      .then(
        () => (isCheckFailing = false),
        (error: unknown) => {
          if (!isCheckFailing) logError(error);
          isCheckFailing = true;
        },
      )
      .finally(() => (checking = undefined));
  }

  function beat() {
    if (streams.all.size === 0) return stop();
    for (const { output, early } of streams.all) {
      // A stream that has ended is still here only if its reader does not take the last event.
      if (output.writableEnded) output.destroy();
      else if (!early) sendNews(output, { topics: [] });
    }
  }

  const start = () => ({
    changes: followChanges(database, tellAll, logError),
    timers: [setInterval(beat, HEARTBEAT_MS), setInterval(checkSessions, BATCH_MS)],
  });

  function stop() {
    if (!running) return;
    running.timers.forEach(clearInterval);
    stopping = running.changes.stop();
    running = undefined;
  }

  function assertOpen() {
    if (isClosed) throw new Refusal('server.busy', 'The gateway is stopping.', { retryAfter: 1 });
  }

  return {
    /** `begin` sends the headers. The first event then has the topics that have changed since `knownUntil`. */
    async join(reader: Omit<Stream, 'early'>, knownUntil: number, begin: () => void) {
      assertOpen();
      const early = new Set<string>();
      const stream: Stream = { ...reader, early };
      streams.add(stream);
      try {
        await (running ??= start()).changes.started();
        const missed = await topicsSince(services.db, stream.audiences, performance.now() - knownUntil);
        assertOpen();
        for (const topic of missed) early.add(topic);
      } catch (error) {
        streams.remove(stream);
        throw error;
      }
      begin();
      stream.early = undefined;
      // After a long gap many come back together, and each asks for its whole screen.
      tell(stream, early, early.has(ALL_TOPICS) ? streams.all.size * SPREAD_MS_PER_STREAM : 0, true);
    },

    /** Ends every stream at once, so that none delays a shutdown. */
    async close() {
      isClosed = true;
      stop();
      for (const { output, early } of streams.all) if (!early) output.end();
      await Promise.all([stopping, checking]);
    },
  };
}
