import * as v from 'valibot';
import { followStream, NewsSchema, type Following } from './follow-stream.ts';

// A change is stamped before it commits and is sent, and a new connection takes time to reach the gateway. So each
// connection asks for a little more than its gap.
const OVERLAP_MS = 5000;

/** The browser's Web Locks. */
interface Locks {
  request(name: string, options: { steal?: boolean; signal?: AbortSignal }, hold: () => unknown): Promise<unknown>;
}

interface Sharing extends Omit<Following, 'knownUntil'> {
  /** Tabs that give the same name share one stream. */
  name: string;
  /** They are missing on plain HTTP, where each tab has a stream of its own. */
  locks: Locks | undefined;
  /** The time up to which this tab knows of every change. Leave it out if the tab is asking for its screen now. */
  since?: number;
}

function openChannel(name: string) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/**
 * Follows a stream together with the browser's other tabs, until the function that it returns is called. The tab that
 * holds the lock has the connection, and passes each event on. A tab that joins takes the lock, so that it catches up.
 * That function gives the `since` with which to resume.
 */
export function shareStream({ name, locks, since, onNews, ...source }: Sharing): () => number {
  const channel = openChannel(name);
  const leaving = new AbortController();
  const { signal } = leaving;
  let knownUntil = since ?? Date.now() - OVERLAP_MS;
  let stopLeading = () => {};

  const receive: Following['onNews'] = (news) => {
    if (news) knownUntil = Date.now() - OVERLAP_MS;
    onNews(news);
  };
  channel?.addEventListener('message', (event) => {
    const data: unknown = (event as MessageEvent).data;
    receive(v.is(NewsSchema, data) ? data : undefined);
  });

  const lead = () =>
    new Promise<void>((release) => {
      if (signal.aborted) return release();
      const passOn: Following['onNews'] = (news) => {
        channel?.postMessage(news);
        receive(news);
      };
      const stop = followStream({ ...source, knownUntil: () => knownUntil, onNews: passOn });
      stopLeading = () => release(stop());
    });

  function askForLock(steal: boolean) {
    if (!locks || !channel) return void lead();
    locks.request(name, steal ? { steal } : { signal }, lead).catch((error: Error) => {
      stopLeading();
      if (signal.aborted) return;
      // Another tab has taken the lock. Any other error means that site data is blocked.
      if (error.name === 'AbortError') askForLock(false);
      else void lead();
    });
  }

  askForLock(true);
  return () => {
    leaving.abort();
    stopLeading();
    channel?.close();
    onNews(undefined);
    return knownUntil;
  };
}
