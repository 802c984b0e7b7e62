import { randomUUID } from 'node:crypto';

export const STAKE = 1000;

/**
 * The calls that a game makes. They are separate from `studio.ts`, which needs Vitest, so that browser tests can use
 * them.
 */
export function studioClient({ url }, gameToken) {
  async function call(method, path, body?) {
    const response = await fetch(`${url}/studio/api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${gameToken}` },
      ...(body !== undefined && { body: typeof body === 'string' ? body : JSON.stringify(body) }),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return {
    call,
    session: () => call('POST', 'session'),
    play: (fields = {}) => call('POST', 'round', { key: randomUUID(), stake: STAKE, bet: 'spin', ...fields }),
    step: ({ id, actions }, action, step = actions.length) => call('POST', 'step', { roundId: id, step, action }),
    fairness: async () => (await call('GET', 'fairness')).value,
    setClientSeed: (clientSeed) => call('POST', 'fairness/client-seed', { clientSeed }),
    rotate: () => call('POST', 'fairness/rotate'),
  };
}

export const drawBoard = async (site, gameId) => (await studioClient(site, '').call('GET', `draws/${gameId}`)).value;

export const advanceToDraw = async (site, gameId) => site.advanceClock((await drawBoard(site, gameId)).drawsInMs);
