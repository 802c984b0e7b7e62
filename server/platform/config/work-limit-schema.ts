import * as v from 'valibot';
import { between } from './values.ts';

const count = (fallback: number) => v.optional(between(1, 100_000_000), fallback);

/** The keys under `limits` that bound the work of one sender. Those by address leave room for 500 people behind it. */
export const workLimitSettings = {
  perMinute: v.optional(v.strictObject({ address: count(30_000), session: count(1200) }), {}),
  hourly: v.optional(
    v.strictObject({
      launches: count(600),
      passwordChecks: count(120),
      paymentPasswordChanges: count(20),
      exports: count(20),
      exportPages: count(3000),
      writes: count(3000),
      // By address. A social login asks for its outcome again and again.
      visitorWrites: count(100_000),
    }),
    {},
  ),
  pictureMegabytesPerAddressDaily: v.optional(between(1, 1_000_000), 2000),
  streams: v.optional(v.strictObject({ total: count(10_000), address: count(1000), account: count(10) }), {}),
  queues: v.optional(
    v.strictObject({
      passwords: count(100),
      captchas: count(100),
      uploads: count(32),
      exports: count(16),
      games: count(1000),
      other: count(2000),
    }),
    {},
  ),
};
