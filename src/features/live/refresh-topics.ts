import { BACKGROUND_HEADER } from '#contract/core/background-header.ts';
import { APP_TOPICS } from '#contract/live/app-topics.ts';
import { ALL_TOPICS, type News } from '#contract/live/stream.ts';
import { stream } from '#src/data/context.ts';
import { freshFromPage } from '#src/data/page-answers.ts';
import type { Resource } from '#src/data/resource.ts';
import { onScreenAtom, resources } from '#src/data/resources.ts';
import { store } from '#src/lib/store.ts';

const LONGEST_SPREAD_FROM_MEMORY_MS = 1000;

const waiting = new Set<Resource>();

const isOutdatedBy = ({ url }: Resource, topic: string) =>
  topic === ALL_TOPICS || APP_TOPICS[topic]?.some((start) => url.startsWith(`/wps/${start}`));

const needsDatabase = ({ owner, url }: Resource) => owner || url.startsWith('/wps/raffle/');

function refreshIfShown(resource: Resource) {
  waiting.delete(resource);
  if (!store.get(onScreenAtom).includes(resource)) return;
  // An answer can lead to more requests, so the mark stays until the user next does something.
  stream.headers = { [BACKGROUND_HEADER]: '1' };
  // A request that is in flight may have been answered before the change.
  void resource.refresh();
}

export function unmarkRequestsOnInput() {
  for (const input of ['pointerdown', 'keydown', 'click', 'visibilitychange'])
    addEventListener(input, () => (stream.headers = undefined), true);
}

/** Asks again for what the topics outdate: now if it is on screen, and otherwise when it is next shown. */
export function refreshTopics({ topics, spreadMs = 0 }: News) {
  const share = Math.random();
  for (const resource of new Set([...resources.values(), ...store.get(onScreenAtom)])) {
    if (waiting.has(resource) || !topics.some((topic) => isOutdatedBy(resource, topic))) continue;
    freshFromPage.delete(resource);
    resource.refreshStartedAt = 0;
    waiting.add(resource);
    const spread = needsDatabase(resource) ? spreadMs : Math.min(spreadMs, LONGEST_SPREAD_FROM_MEMORY_MS);
    setTimeout(() => refreshIfShown(resource), share * spread);
  }
}
