/** A cache of at most `limit` entries. Storage failures never reach the caller: the network can still answer. */
export function boundedCache(name: string, limit: number, isPinned: (url: string) => boolean = () => false) {
  // Keys come in the order of their last write, so the first are the stalest.
  async function trim(cache: Cache, keep: number) {
    const keys = await cache.keys();
    const evictable = keys.filter(({ url }) => !isPinned(url));
    await Promise.all(evictable.slice(0, Math.max(0, keys.length - keep)).map((key) => cache.delete(key)));
  }

  return {
    match: (url: string) => caches.match(url, { cacheName: name, ignoreVary: true }).catch(() => undefined),

    async put(url: string, response: Response) {
      try {
        const cache = await caches.open(name);
        await cache.put(url, response.clone()).catch(async () => {
          // The quota is full: make room, and try once more.
          await trim(cache, (await cache.keys()).length / 2);
          await cache.put(url, response);
        });
        await trim(cache, limit);
      } catch {
        // Not saved this time.
      }
    },
  };
}
