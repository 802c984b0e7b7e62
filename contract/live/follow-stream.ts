import * as v from 'valibot';
import type { ReadEvents } from './read-events.ts';
import { HEARTBEAT_MS, type News } from './stream.ts';

const FIRST_EVENT_DEADLINE_MS = 10_000;
const SILENCE_DEADLINE_MS = HEARTBEAT_MS + 10_000;
const SHORTEST_PAUSE_MS = 500;
const FIRST_JITTER_MS = 3000;
const LONGEST_JITTER_MS = 30_000;

export const NewsSchema: v.GenericSchema<News> = v.object({
  topics: v.array(v.string()),
  spreadMs: v.optional(v.number()),
  ended: v.optional(v.boolean()),
});

export interface Following {
  url: string;
  readEvents: ReadEvents;
  /** The time up to which this side knows of every change. A new connection starts with what has changed since. */
  knownUntil: () => number;
  /** Gets `undefined` when the connection is lost. */
  onNews: (news: News | undefined) => void;
}

function parseNews(data: string) {
  try {
    return v.parse(NewsSchema, JSON.parse(data));
  } catch {
    return undefined;
  }
}

/** Keeps a stream open until the function that it returns is called. */
export function followStream({ url, readEvents, knownUntil, onNews }: Following): () => void {
  let connection: AbortController;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let jitterMs = FIRST_JITTER_MS;
  let isStopped = false;
  let wasLost = false;

  function after(delayMs: number, work: () => void) {
    clearTimeout(timer);
    if (!isStopped) timer = setTimeout(work, delayMs);
  }
  // A network that has gone silent reports nothing.
  const giveUpAfter = (delayMs: number) => after(delayMs, () => connection.abort());

  function receive(data: string) {
    const news = parseNews(data);
    if (!news) return;
    // A restart may have changed the config file, which no trigger sees.
    if (wasLost) news.topics.push('status');
    wasLost = false;
    if (!news.ended) jitterMs = FIRST_JITTER_MS;
    giveUpAfter(SILENCE_DEADLINE_MS);
    onNews(news);
  }

  async function connect() {
    connection = new AbortController();
    giveUpAfter(FIRST_EVENT_DEADLINE_MS);
    await readEvents(`${url}?sinceMs=${Date.now() - knownUntil()}`, receive, connection.signal).catch(() => undefined);
    if (isStopped) return;
    wasLost = true;
    after(SHORTEST_PAUSE_MS + Math.random() * jitterMs, () => void connect());
    jitterMs = Math.min(jitterMs * 2, LONGEST_JITTER_MS);
    onNews(undefined);
  }

  void connect();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    connection.abort();
  };
}
