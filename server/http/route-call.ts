import type { Hono } from 'hono';
import { cachePolicy, hasBody, type Call } from '#contract/call.ts';
import { systemStatus } from '#contract/system.ts';
import { limitUploads } from '../limits/limits.ts';
import type { Services } from '../services.ts';
import { createLiveState } from '../system/live-state.ts';
import { assertSiteOpen, createVisitReader } from '../system/site-state.ts';
import { createAnswerCache } from './answer-cache.ts';
import { capBody, MAX_BODY_BYTES } from './body-cap.ts';
import { identifyCaller } from './identify-caller.ts';
import { REQUEST_ID_HEADER } from './listen.ts';
import { readInput } from './read-input.ts';

export type UntypedHandler = (input: unknown, context: unknown) => unknown;

function cacheControl(call: Call, url: string): string {
  if (cachePolicy(call, url) !== 'shared') return 'no-store';
  // The status holds the caller's address.
  return call === systemStatus ? 'private, no-cache' : 'public, no-cache';
}

/** Gives the function that serves one entry of the contract: site gate, caller, input, handler, envelope. */
export function createCallRouter(app: Hono, services: Services) {
  const readVisit = createVisitReader(services.config.site);
  const readLiveState = createLiveState(services.db);
  const sharedAnswer = createAnswerCache();

  return (call: Call, handler: UntypedHandler) =>
    app.on(call.method, call.path, async (c) => {
      const visit = readVisit(c, await readLiveState());
      if (hasBody(call) && !call.multipart) await capBody(c, MAX_BODY_BYTES);
      if (!call.alwaysOpen) assertSiteOpen(visit, call);
      const caller = await identifyCaller(c, call, services);
      // An upload is read only once its sender is known, and within their allowance.
      if (call.multipart) {
        await limitUploads(services, 'member' in caller ? caller.member.id : visit.address);
        await capBody(c, call.multipart.maxBytes);
      }
      const logError = (error: unknown) => services.logError(error, c.req.header(REQUEST_ID_HEADER));
      const work = async () =>
        handler(await readInput(c, call, services.envelopeKey), { ...services, ...caller, visit, logError });
      if (call.cache !== 'shared') {
        return c.json({ success: true, value: await work() }, 200, { 'Cache-Control': 'no-store' });
      }
      return (await sharedAnswer(call, c.req.url, visit, work)).send(c, cacheControl(call, c.req.url));
    });
}
