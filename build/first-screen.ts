import type { Rolldown } from 'vite';

type Chunks = Record<string, Rolldown.RenderedChunk>;

/** The chunks that every page loads: the entry, and what it imports statically. */
export function firstScreenChunks(chunks: Chunks): Rolldown.RenderedChunk[] {
  const found = new Set(Object.values(chunks).filter(({ isEntry }) => isEntry));
  for (const { imports } of found) for (const name of imports) if (chunks[name]) found.add(chunks[name]);
  return [...found];
}
