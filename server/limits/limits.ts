import type { Config } from '../config/schema.ts';
import type { CallContext } from '../http/handlers.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { addressMatcher, networkOf } from '../system/address-ranges.ts';
import { HOUR_MS, SECOND_MS } from '../time.ts';
import { increment, type Counter } from './counters.ts';

/** Counts one event, and refuses it when it is over `max`. */
export async function limit(services: Services, counter: Counter, max: number) {
  const { count, expiresAt } = await increment(services, counter);
  if (count <= max) return;
  const retryAfter = Math.max(1, Math.ceil((expiresAt.getTime() - services.now().getTime()) / SECOND_MS));
  throw new Refusal('request.rate_limited', `Too many requests. Try again in ${retryAfter} s.`, { retryAfter });
}

export async function limitAddress(context: CallContext, action: keyof Config['limits']['perAddressHourly']) {
  const { visit, config } = context;
  if (addressMatcher(config.limits.exemptAddresses)(visit.address)) return;
  const counter = { key: ['address', action, networkOf(visit.address)], windowMs: HOUR_MS };
  await limit(context, counter, config.limits.perAddressHourly[action]);
}

export const limitUploads = (services: Services, sender: string) =>
  limit(services, { key: ['uploads', sender], windowMs: HOUR_MS }, services.config.limits.uploadsHourly);
