import type * as v from 'valibot';
import { readAnswer } from '#contract/core/answer.ts';
import { DrawBoard, FairnessView, JackpotView, RoundResult, SessionView } from '../shared/protocol.ts';
import { refusalMessage } from '../shared/refusal-message.ts';
import type { CallResult, Studio } from './studio.ts';

const TIMEOUT_MS = 12_000;

async function call<Schema extends v.GenericSchema>(
  token: string,
  method: 'GET' | 'POST',
  path: string,
  schema: Schema,
  body?: object,
): Promise<CallResult<v.InferOutput<Schema>>> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`${import.meta.env.BASE_URL}api/${path}`, {
      method,
      headers: { Authorization: `Bearer ${encodeURI(token)}`, 'Content-Type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
      credentials: 'omit',
      signal: timeout.signal,
    });
    const text = await response.text();
    const answer = readAnswer(schema, response, text);
    return answer.ok ? answer : { ok: false, failure: { ...answer.failure, message: refusalMessage(text) } };
  } catch {
    return { ok: false, failure: { kind: timeout.signal.aborted ? 'timeout' : 'offline' } };
  } finally {
    clearTimeout(timer);
  }
}

export const onlineStudio = (token: string): Studio => ({
  openSession: () => call(token, 'POST', 'session', SessionView),
  playRound: (request) => call(token, 'POST', 'round', RoundResult, request),
  playStep: (request) => call(token, 'POST', 'step', RoundResult, request),
  assetUrl: (path) => import.meta.env.BASE_URL + path,
  online: {
    draws: ({ gameId, rulesId }) =>
      call(token, 'GET', `draws/${encodeURIComponent(gameId)}?rulesId=${rulesId}`, DrawBoard),
    jackpot: () => call(token, 'GET', 'jackpot', JackpotView),
    fairness: () => call(token, 'GET', 'fairness', FairnessView),
    setClientSeed: (clientSeed) => call(token, 'POST', 'fairness/client-seed', FairnessView, { clientSeed }),
    rotateServerSeed: () => call(token, 'POST', 'fairness/rotate', FairnessView),
  },
});
