/** Passes on the data of each event. It settles when the connection has ended, for any reason. */
export type ReadEvents = (url: string, onData: (data: string) => void, signal: AbortSignal) => Promise<unknown>;

/** Crawlers and audits that wait for an idle network know that an `EventSource` never ends, so it is preferred. */
export const withoutToken: ReadEvents = (url, onData, signal) =>
  new Promise((resolve) => {
    const source = new EventSource(url);
    // It would reconnect by itself, but with no jitter, and not after a proxy's error page.
    const close = () => resolve(source.close());
    source.addEventListener('message', ({ data }) => onData(String(data)));
    source.addEventListener('error', close);
    signal.addEventListener('abort', close);
  });

/** An `EventSource` cannot send a header, and a token must stay out of URLs. */
export const withToken =
  (token: string): ReadEvents =>
  async (url, onData, signal) => {
    const { body } = await fetch(url, { headers: { Authorization: `Bearer ${token}` }, signal });
    const reader = (body as ReadableStream<Uint8Array>).getReader();
    const decoder = new TextDecoder();
    let rest = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split('\n');
      rest = lines.pop() ?? '';
      for (const line of lines) if (line.startsWith('data:')) onData(line.slice('data:'.length));
    }
  };
