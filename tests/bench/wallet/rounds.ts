import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { gatewayClient } from '#tests/support/gateway/site.ts';
import { SLOT_PACE_MS } from '../../../studio/shared/rules.ts';
import { repeat } from '../measure.ts';
import { inEveryClient, send } from './clients.ts';

/**
 * The studio lets a player spin every 2.5 seconds, so each client takes many players in turn. They begin as trial
 * accounts, which need no password. Returns the function that gives a client's next round.
 */
export async function studioRounds(url, playersEach) {
  const { call } = gatewayClient(url);
  const [{ gameId }] = (await call('gameList')).value.games;
  async function newPlayer() {
    const { token } = await send(url, { path: '/wps/session/trial' });
    const { gameUrl } = (await call('launchGame', { gameId }, { token })).value;
    const headers = { Authorization: `Bearer ${gameUrl.split('token=')[1]}` };
    await send(url, { path: '/studio/api/session', headers });
    return { headers, answeredAt: -Infinity };
  }
  const queues = await inEveryClient(() => repeat(newPlayer, playersEach));

  async function next(client) {
    const queue = queues[client];
    queue.at(-1).answeredAt = performance.now();
    const player = queue.shift();
    queue.push(player);
    const waitMs = player.answeredAt + SLOT_PACE_MS - performance.now();
    if (waitMs > 0) {
      next.waitedMs += waitMs;
      await delay(waitMs + 2);
    }
    const body = JSON.stringify({ key: randomUUID(), stake: 100, bet: 'spin' });
    return { path: '/studio/api/round', headers: player.headers, body };
  }
  /** Time that the clients spent waiting for the pace. Unless it is 0, there are too few players. */
  next.waitedMs = 0;
  return next;
}
