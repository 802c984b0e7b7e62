import { LRUCache } from 'lru-cache';
import type { Call } from '#contract/core/call.ts';
import { SECOND_MS } from '../time.ts';
import { SharedAnswer } from './shared-answer.ts';
import type { Visit } from './visit.ts';

const MAX_BYTES = 32 * 1024 * 1024;
const BYTES_PER_CHARACTER = 2;

/** The shared calls whose answers are kept in memory, by what those answers depend on besides the settings. */
export interface CachedCalls {
  /** The caller's address, and whether the site is open to it. */
  byVisit: Call[];
  /** The input and the revision. */
  byRevision: Call[];
  /** The input, the content's revision and the second, since content also starts and ends by the clock. */
  byContent: Call[];
  /** The revision alone, and no setting. Such an answer takes seconds to compress, so it is kept apart and never evicted. */
  large: Call[];
}

/** A key names all that its answer depends on, so no answer goes stale. */
export function createAnswerCache({ byVisit, byRevision, byContent, large }: CachedCalls, now: () => Date) {
  const answers = new LRUCache<string, SharedAnswer>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ mostBytes }, key) => mostBytes + key.length * BYTES_PER_CHARACTER,
  });
  const underWay = new Map<string, Promise<SharedAnswer>>();
  let second = 0;
  const ofThisSecond = new Set<string>();
  const largeAnswers = new Map<Call, { revision: string | undefined; answer: Promise<SharedAnswer> }>();

  // The input has been parsed, so a parameter that the call ignores makes no new entry.
  function keyOf(call: Call, input: unknown, visit: Visit) {
    const { address, maintenance, regionRestricted, revision, contentRevision, settingsVersion } = visit;
    const start = `${call.path}\n${settingsVersion}\n`;
    if (byVisit.includes(call)) return `${start}${address} ${maintenance} ${regionRestricted}`;
    if (byContent.includes(call))
      return contentRevision && `${start}${contentRevision} ${second} ${JSON.stringify(input)}`;
    return byRevision.includes(call) && revision ? `${start}${revision} ${JSON.stringify(input)}` : undefined;
  }

  // Answers that nobody can ask for any more would push the game lists out.
  function dropPastSecond() {
    const present = Math.floor(now().getTime() / SECOND_MS);
    if (present === second) return;
    second = present;
    for (const key of ofThisSecond) answers.delete(key);
    ofThisSecond.clear();
  }

  function largeAnswer(call: Call, revision: string | undefined, work: () => Promise<unknown>) {
    const held = largeAnswers.get(call);
    if (held && held.revision === revision) return held.answer;
    const answer = work().then((value) => new SharedAnswer(value, { smallest: true }));
    largeAnswers.set(call, { revision, answer });
    answer.catch(() => largeAnswers.delete(call));
    return answer;
  }

  return async (call: Call, input: unknown, visit: Visit, work: () => Promise<unknown>): Promise<SharedAnswer> => {
    if (large.includes(call)) return largeAnswer(call, visit.revision, work);
    if (ofThisSecond.size > 0 || byContent.includes(call)) dropPastSecond();
    const key = keyOf(call, input, visit);
    if (!key) return new SharedAnswer(await work());
    const held = answers.get(key);
    if (held) return held;
    // After a change every open app asks at once. A refusal is not shared, since it may be about its sender.
    const awaited = underWay.has(key) && (await underWay.get(key)?.catch(() => undefined));
    if (awaited) return awaited;
    const making = work().then((value) => new SharedAnswer(value));
    underWay.set(key, making);
    const answer = await making.finally(() => underWay.delete(key));
    answers.set(key, answer);
    if (byContent.includes(call)) ofThisSecond.add(key);
    return answer;
  };
}
