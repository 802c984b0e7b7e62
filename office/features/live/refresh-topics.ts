import type { QueryFilters } from '@tanstack/react-query';
import { OFFICE_TOPICS } from '#contract/live/office-topics.ts';
import { ALL_TOPICS } from '#contract/live/stream.ts';
import { queryClient } from '#office/shared/calls/query-client.ts';
import { unattended } from '#office/shared/calls/stream.ts';

// A busy queue changes several times a second.
const PAUSE_MS = 500;

/** By path: whether the call has been outdated again since its present refresh began. */
const refreshing = new Map<string, boolean>();

async function refresh(path: string) {
  if (refreshing.has(path)) return void refreshing.set(path, true);
  do {
    refreshing.set(path, false);
    const filters: QueryFilters = { queryKey: [path] };
    // A request that is in flight may have been answered before the change.
    await queryClient.cancelQueries(filters);
    unattended.is = true;
    await Promise.all([queryClient.invalidateQueries(filters), new Promise((done) => setTimeout(done, PAUSE_MS))]);
  } while (refreshing.get(path));
  refreshing.delete(path);
}

export function refreshTopics(topics: string[]) {
  const names = topics.includes(ALL_TOPICS) ? Object.keys(OFFICE_TOPICS) : topics;
  const calls = new Set(names.flatMap((name) => OFFICE_TOPICS[name] ?? []));
  for (const { path } of calls) void refresh(path);
}
