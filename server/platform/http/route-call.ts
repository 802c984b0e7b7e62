import type { Context, Hono } from 'hono';
import { cachePolicy, hasBody, type Call } from '#contract/core/call.ts';
import type { AddressLimit } from '#contract/core/policies.ts';
import { assertFlag } from '../flags.ts';
import { limitHourly, limitQuota, limitsOf, type Account } from '../limits/call-limits.ts';
import { limitAddress } from '../limits/limits.ts';
import { isHeldToFileLimits, type RequestLimiter } from '../limits/request-limiter.ts';
import type { Services } from '../services.ts';
import { createAnswerCache, type CachedCalls } from './answer-cache.ts';
import { capBody, discardBody, receiveSmallBody, uploadPlaces, type RouteContext } from './body-cap.ts';
import type { CallContext, Callers } from './handlers.ts';
import { REQUEST_ID_HEADER } from './listen.ts';
import { readInput } from './read-input.ts';
import { Refusal } from './refusal.ts';
import { limitUploads } from './upload-limits.ts';
import { assertSiteOpen, createVisitReader, type LiveState } from './visit.ts';

export type UntypedHandler = (input: unknown, context: unknown) => unknown;

/** Enforces one kind of access. It refuses the request, or gives what the caller has proved. */
export type Identify<Caller> = (
  c: Context,
  call: Call,
  context: CallContext,
) => Promise<{ caller: Caller; account?: Account }>;

/** What the router needs from the modules above it. */
interface RouterParts {
  withinLimits: RequestLimiter;
  readLiveState: () => Promise<LiveState>;
  identify: { [Access in Call['access']]: Identify<Callers[Access]> };
  /** Enforces a limit by address that a captcha lifts. Gives whether it spent the input's captcha. */
  limitUnlessCaptcha: (context: CallContext, limit: AddressLimit, input: unknown) => Promise<boolean>;
  cached: CachedCalls;
}

/**
 * Gives the function that serves one call, and enforces the policies that it declares. The cheapest refusals come first:
 * the limits by the minute and the queue, maintenance and region, access, the hourly limit, the input, the flag, and then
 * the limit by address and the quota.
 */
export function createCallRouter(app: Hono, services: Services, parts: RouterParts) {
  const readVisit = createVisitReader(services.config.site);
  const sharedAnswer = createAnswerCache(parts.cached, services.now);

  return (name: string, call: Call, handler: UntypedHandler) => {
    const limits = limitsOf(call);
    const withinLimits = (c: Context, work: () => Promise<unknown>, places?: number) =>
      limits.queue ? parts.withinLimits(c, limits.queue, work, places) : work();

    async function enterSite(c: Context) {
      const live = await parts.readLiveState();
      const visit = readVisit(c, live);
      if (!call.alwaysOpen) assertSiteOpen(visit, call);
      return { visit, settings: live.settings };
    }

    function contextOf(c: Context, { visit, settings }: Awaited<ReturnType<typeof enterSite>>): CallContext {
      const logError = (error: unknown) => services.logError(error, { requestId: c.req.header(REQUEST_ID_HEADER) });
      const { config, flags } = settings;
      const callConfig = isHeldToFileLimits(call.path) ? { ...config, limits: services.fileConfig.limits } : config;
      return { ...services, config: callConfig, flags, visit, logError };
    }

    async function handle(input: unknown, context: CallContext, account?: Account) {
      const { address, captchaLifts } = limits;
      if (call.flag) assertFlag(context, call.flag);
      if (address && captchaLifts) context.captchaSpent = await parts.limitUnlessCaptcha(context, address, input);
      else if (address) await limitAddress(context, address);
      await limitQuota(context, limits, account);
      return handler(input, context);
    }

    // An answer from memory costs too little to be counted, and less than making a context would.
    async function serveShared(c: Context) {
      const entry = await enterSite(c);
      const input = await readInput(c, call, services.envelopeKey);
      const work = () =>
        withinLimits(c, async () => {
          const context = contextOf(c, entry);
          await limitHourly(context, name, limits);
          return handle(input, context);
        });
      const answer = await sharedAnswer(call, input, entry.visit, work);
      if (cachePolicy(call, c.req.url) !== 'shared') return answer.send(c, 'no-store');
      return answer.send(c, parts.cached.byVisit.includes(call) ? 'private, no-cache' : 'public, no-cache');
    }

    async function perform(c: RouteContext) {
      const context = contextOf(c, await enterSite(c));
      const { caller, account } = await parts.identify[call.access](c, call, context);
      await limitHourly(context, name, limits, account);
      // An upload is read only once its sender is known, and within their allowance.
      if (call.multipart) {
        if (call.access !== 'staff') await limitUploads(context, account?.id ?? context.visit.address);
        await capBody(c, call.multipart.maxBytes);
      }
      if (call.maxBodyBytes) await capBody(c, call.maxBodyBytes);
      return handle(await readInput(c, call, services.envelopeKey), { ...context, ...caller }, account);
    }

    async function performUpload(c: RouteContext, maxBytes: number) {
      try {
        return await withinLimits(c, () => perform(c), uploadPlaces(c, maxBytes));
      } catch (error) {
        // A browser that is cut off while it sends reports a lost connection, and never learns that it should wait.
        if (error instanceof Refusal && error.detail?.retryAfter) await discardBody(c, maxBytes);
        throw error;
      }
    }

    async function serveLive(c: RouteContext) {
      if (hasBody(call) && !call.multipart && !call.maxBodyBytes) await receiveSmallBody(c);
      const value = await (call.multipart
        ? performUpload(c, call.multipart.maxBytes)
        : withinLimits(c, () => perform(c)));
      return c.json({ success: true, value }, 200, { 'Cache-Control': 'no-store' });
    }

    app.on(call.method, call.path, call.cache === 'shared' ? serveShared : serveLive);
  };
}
