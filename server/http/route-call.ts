import type { Hono } from 'hono';
import { cachePolicy, type Call } from '#contract/call.ts';
import { systemStatus } from '#contract/system.ts';
import { limitUploads } from '../limits/limits.ts';
import type { Services } from '../services.ts';
import { assertSiteOpen, type VisitReader } from '../system/site-state.ts';
import { capBody, MAX_BODY_BYTES } from './body-cap.ts';
import { identifyCaller } from './identify-caller.ts';
import { readInput } from './read-input.ts';
import { sendShared } from './shared-answer.ts';

export type UntypedHandler = (input: unknown, context: unknown) => unknown;

function cacheControl(call: Call, url: string): string {
  if (cachePolicy(call, url) !== 'shared') return 'no-store';
  // The status holds the caller's address.
  return call === systemStatus ? 'private, no-cache' : 'public, no-cache';
}

/** Serves one entry of the contract: site gate, caller, input, handler, envelope. */
export function routeCall(app: Hono, call: Call, handler: UntypedHandler, services: Services, readVisit: VisitReader) {
  app.on(call.method, call.path, async (c) => {
    const visit = readVisit(c);
    if (!call.multipart) await capBody(c, MAX_BODY_BYTES);
    if (!call.alwaysOpen) assertSiteOpen(visit, call);
    const caller = await identifyCaller(c, call, services);
    // An upload is read only once its sender is known, and within their allowance.
    if (call.multipart) {
      await limitUploads(services, 'member' in caller ? caller.member.id : visit.address);
      await capBody(c, call.multipart.maxBytes);
    }
    const value = await handler(await readInput(c, call, services.envelopeKey), { ...services, ...caller, visit });
    c.header('Cache-Control', cacheControl(call, c.req.url));
    // Only shared answers are compressed: the others hold secrets.
    return call.cache === 'shared' ? sendShared(c, call, { success: true, value }) : c.json({ success: true, value });
  });
}
