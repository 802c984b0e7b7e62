import type { Services } from '../services.ts';

/** `signal` aborts when the gateway stops, or when another replica may take the job over. `stopping` is for the first alone. */
export type JobContext = Services & { signal: AbortSignal; stopping: AbortSignal };

/** Work that can wait. It may be cut short and run again, so running it twice must do no harm. */
export interface Job<Payload = never> {
  /** `module.what-it-does`. It is stored with pending work, so it must not change between releases. */
  name: string;
  /** A cron expression, in UTC. A job that has one takes no payload, and also runs whenever a gateway starts. */
  schedule?: string;
  /** How often a failed run is tried again, after growing delays. The default is 3 with a schedule, and 10 without. */
  retries?: number;
  /** The payload is stored as JSON. It should hold ids, and nothing personal. */
  run: (context: JobContext, payload: Payload) => Promise<unknown>;
}

export const EVERY_MINUTE = '* * * * *';
export const HOURLY = '0 * * * *';
/** At 04:00 in Thailand. */
export const DAILY = '0 21 * * *';

/** List the result under `jobs` in the module's `module.ts`. */
export const defineJob = <Payload extends object | void = void>(job: Job<Payload>) => job;
