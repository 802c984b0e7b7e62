import * as v from 'valibot';
import { TooSoon, type SpinRequest } from '../shared/protocol.ts';
import { api } from './api.ts';
import { wait } from './timing.ts';

/** A spin comes too soon when the player has just spun in another tab, or before a reload. It then waits its turn. */
export async function sendSpin(request: SpinRequest) {
  const answer = await api.spin(request);
  if (answer.ok || answer.failure.code !== 'studio.too_soon' || !v.is(TooSoon, answer.failure.detail)) return answer;
  await wait(answer.failure.detail.retryAfterMs);
  return api.spin(request);
}
