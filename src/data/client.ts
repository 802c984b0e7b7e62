import ky, { isTimeoutError } from 'ky';
import { readAnswer, type Failure, type Outcome } from '#contract/core/answer.ts';
import {
  cachePolicy,
  callUrl,
  hasBody,
  needsSession,
  type Call,
  type InputOf,
  type OutputOf,
} from '#contract/core/call.ts';
import { DEVICE_HEADER, HOME_SCREEN_DEVICE } from '#contract/core/device-header.ts';
import { withConstants } from '#contract/core/query-constants.ts';
import { systemStatus } from '#contract/site/system.ts';
import { createSignal } from '#src/lib/signal.ts';
import { store } from '#src/lib/store.ts';
import { updateConnectivity } from '#src/platform/connectivity.ts';
import { isInstalled } from '#src/platform/display-mode.ts';
import { gatewayAddress, settings } from '#src/platform/settings.ts';
import { syncSiteClock } from '#src/platform/site-clock.ts';
import { CACHED_HEADER, NETWORK_TIMEOUT_MS, REQUESTED_AT_HEADER } from '#sw/protocol.ts';
import { credentialsAtom, languageAtom, stream } from './context.ts';

const MOBILE_GATEWAY_CODE = '3';

export class GatewayError extends Error implements Failure {
  readonly kind: Failure['kind'];
  readonly code: string | undefined;
  readonly detail: unknown;

  constructor({ kind, code, detail }: Failure) {
    super(code ?? kind);
    this.kind = kind;
    this.code = code;
    this.detail = detail;
  }
}

/** Fires when the gateway refuses a request. `token` is the one that the request carried. */
export const requestRefused = createSignal<{
  url: string;
  code: string | undefined;
  token?: string;
  background?: boolean;
}>();

/** Updates the connectivity and announces a refusal, after a request by the page or by the worker. */
export function reportOutcome(
  outcome: Outcome<unknown>,
  url: string,
  sender: { token?: string; background?: boolean } = {},
) {
  updateConnectivity(outcome.ok ? undefined : outcome.failure);
  if (!outcome.ok && outcome.failure.kind === 'refused')
    requestRefused.emit({ url, code: outcome.failure.code, ...sender });
}

export const requestUrl = (call: Call, url: string) => withConstants(call, url, settings.merchantCode);

// A shared call carries no header at all, so that it needs no preflight and is the same for everyone.
export function headersFor(call: Call, url: string, token: string | undefined): Record<string, string | undefined> {
  if (cachePolicy(call, url) === 'shared') return {};
  return {
    Authorization: token && `Bearer ${token}`,
    Merchant: settings.merchantCode,
    ModuleId: call.moduleId,
    'X-Gateway-Version': MOBILE_GATEWAY_CODE,
    [DEVICE_HEADER]: isInstalled() ? HOME_SCREEN_DEVICE : undefined,
    ...stream.headers,
  };
}

interface Payload {
  json?: unknown;
  body?: URLSearchParams;
  headers?: Record<string, string>;
}

function plainPayload(call: Call, input: unknown): Payload {
  if (call.form) return { body: new URLSearchParams(input as Record<string, string>) };
  return hasBody(call) ? { json: input } : {};
}

interface Reply<Value> {
  outcome: Outcome<Value>;
  /** When the request behind the answer started. */
  requestedAt: number;
  /** The worker answered from its cache, and will report on its revalidation. */
  cached: boolean;
}

/** ky's timeout ends when `fetch` resolves. This resolves after the body, so that a stalled body times out too. */
async function withWholeBody(pending: Promise<Response>) {
  const response = await pending;
  // A broken body fails later, when it is read. ky must not retry it, since the gateway has already done the work.
  await Promise.allSettled([response.clone().arrayBuffer()]);
  return response;
}

/** Sends one call. It never rejects: a failure is part of the reply. */
export async function callGateway<C extends Call>(
  call: C,
  url: string,
  payload: Payload = {},
): Promise<Reply<OutputOf<C>>> {
  const token = needsSession(call) ? store.get(credentialsAtom)?.token : undefined;
  const startedAt = Date.now();
  const controller = new AbortController();
  let reply: Reply<OutputOf<C>>;
  try {
    const response = await ky(gatewayAddress(requestUrl(call, url)), {
      method: call.method,
      ...payload,
      headers: { ...headersFor(call, url, token), ...payload.headers },
      signal: controller.signal,
      fetch: (request) => withWholeBody(fetch(request)),
      timeout: NETWORK_TIMEOUT_MS,
      retry: { limit: call.retry === 'safe' && navigator.onLine ? 1 : 0, methods: [call.method] },
      // The body says whether the gateway refused. The status may come from a proxy or a captive portal.
      throwHttpErrors: false,
    });
    reply = {
      outcome: readAnswer(call.output, response, await response.text()),
      requestedAt: Number(response.headers.get(REQUESTED_AT_HEADER) ?? startedAt),
      cached: response.headers.has(CACHED_HEADER),
    };
    // Other shared answers may come from a CDN, with an old `Date` header.
    const isDirect = call.path === systemStatus.path || cachePolicy(call, url) !== 'shared';
    if (reply.outcome.ok && isDirect) syncSiteClock(response.headers.get('Date'));
  } catch (error) {
    // ky cancels a timed-out request only where `AbortSignal.any` exists, which is from Chrome 116 and Safari 17.4.
    controller.abort();
    const kind = isTimeoutError(error) ? 'timeout' : 'offline';
    reply = { outcome: { ok: false, failure: { kind } }, requestedAt: startedAt, cached: false };
  }
  if (!reply.cached) reportOutcome(reply.outcome, url, { token, background: call.background });
  return reply;
}

/** Makes a call whose answer is not saved. Rejects with a `GatewayError`. */
export async function send<C extends Call>(
  call: C,
  input: InputOf<C>,
  payload = plainPayload(call, input),
): Promise<OutputOf<C>> {
  const url = callUrl(call, input, store.get(languageAtom).code);
  const { outcome } = await callGateway(call, url, payload);
  if (!outcome.ok) throw new GatewayError(outcome.failure);
  return outcome.value;
}
