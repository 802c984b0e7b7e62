import type { QueueName } from '#contract/core/policies.ts';
import type { Config } from '../config/schema.ts';
import { Refusal } from '../http/refusal.ts';
import type { Meter } from '../meter.ts';

const RETRY_AFTER_SECONDS = 2;
/** No one address may fill a queue, so that its flood leaves room for everybody else. */
const ADDRESS_SHARE = 0.75;
const REQUESTS_PER_SESSION: Record<QueueName, number> = {
  passwords: 25,
  captchas: 25,
  uploads: 3,
  exports: 3,
  games: 50,
  other: 250,
};

interface Sender {
  /** Undefined for an exempt address. */
  network: string | undefined;
  session: string | undefined;
}

/**
 * Bounds how many requests of each kind are under way in this process, waiting or running. One that finds no room is
 * refused before any of its work is done. `costly-steps.ts` decides how many of them run at once.
 */
export function createQueues(sizes: Config['limits']['queues'], meter?: Meter) {
  const taken = new Map<string, number>();
  for (const [name, size] of Object.entries(sizes)) meter?.watchQueue(name, size, () => taken.get(name) ?? 0);

  function add(key: string, amount: number) {
    const total = (taken.get(key) ?? 0) + amount;
    if (total > 0) taken.set(key, total);
    else taken.delete(key);
  }

  /** A large request takes several `places`. Gives the function that leaves the queue. */
  return function join(queue: QueueName, { network, session }: Sender, places = 1): () => void {
    const shares = [{ key: queue as string, amount: places, max: sizes[queue] }];
    if (network) shares.push({ key: `${queue} ${network}`, amount: places, max: sizes[queue] * ADDRESS_SHARE });
    if (session) shares.push({ key: `${queue} ${session}`, amount: 1, max: REQUESTS_PER_SESSION[queue] });
    // One request always fits, however small the queue is set.
    if (shares.some(({ key, amount, max }) => taken.has(key) && (taken.get(key) ?? 0) + amount > max)) {
      throw new Refusal('server.busy', 'The gateway is busy, and has done nothing. Try again shortly.', {
        retryAfter: RETRY_AFTER_SECONDS,
      });
    }
    for (const { key, amount } of shares) add(key, amount);
    return () => shares.forEach(({ key, amount }) => add(key, -amount));
  };
}
