import { Hono, type MiddlewareHandler } from 'hono';
import { calls, staffCalls } from '#contract/calls.ts';
import { SOCIAL_CALLBACK_PATH } from '#contract/identity/social.ts';
import { IMPORT_PROGRESS_PATH } from '#contract/staff/import-fields.ts';
import { limitUnlessCaptcha } from '#server/identity/captcha/human-check.ts';
import { identifyMember } from '#server/identity/identify-caller.ts';
import { receiveCallback } from '#server/identity/social/callback.ts';
import { measureCalls } from '#server/monitoring/metrics/measure-requests.ts';
import { appOrigins } from '#server/platform/http/app-origins.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { REQUEST_ID_HEADER } from '#server/platform/http/listen.ts';
import { Refusal, refuse } from '#server/platform/http/refusal.ts';
import { createCallRouter, type UntypedHandler } from '#server/platform/http/route-call.ts';
import type { LiveState } from '#server/platform/http/visit.ts';
import type { RequestLimiter } from '#server/platform/limits/request-limiter.ts';
import { asRefusalIfClosed } from '#server/identity/member-tables.ts';
import type { Services } from '#server/platform/services.ts';
import { identifyProvider } from '#server/play/identify-provider.ts';
import { identifyOfficeVisitor, identifyStaff } from '#server/staff/calls/identify-staff.ts';
import { withStaffLog } from '#server/staff/calls/log-call.ts';
import { staffHandlers } from '#server/staff/handlers.ts';
import { answerProgress } from '#server/staff/imports/progress.ts';
import { handlers } from './modules.ts';

const OPENAPI_PATH = '/wps/openapi.json';

/** Every call under `/wps/`. */
export function createGateway(
  services: Services,
  withinLimits: RequestLimiter,
  readLiveState: () => Promise<LiveState>,
  afterPlay: MiddlewareHandler,
): Hono {
  const app = new Hono();
  if (services.meter) app.use(measureCalls(services.meter));
  for (const { path } of [calls.vendorBet, calls.vendorWin, calls.vendorRollback]) app.post(path, afterPlay);
  const routeCall = createCallRouter(app, services, {
    withinLimits,
    readLiveState,
    identify: {
      public: () => Promise.resolve({ caller: {} }),
      member: identifyMember,
      registered: identifyMember,
      agent: identifyMember,
      vendor: identifyProvider,
      staff: identifyStaff,
      staffLogin: identifyOfficeVisitor,
    },
    limitUnlessCaptcha,
    cached: {
      byVisit: [calls.systemStatus],
      byRevision: [calls.gameList, calls.hotGames, calls.gameVendors],
      byContent: [
        calls.announcementList,
        calls.bannerList,
        calls.helpLinks,
        calls.helpList,
        calls.promoCategories,
        calls.promotionList,
      ],
      large: [calls.gameCatalogue],
    },
  });
  for (const name of Object.keys(calls) as (keyof Handlers)[]) {
    // `Handlers` has matched each handler to its call; a loop cannot keep that pairing in its types.
    routeCall(name, calls[name], handlers[name] as UntypedHandler);
  }
  for (const name of Object.keys(staffCalls) as (keyof typeof staffCalls)[]) {
    routeCall(name, staffCalls[name], withStaffLog(staffCalls[name], staffHandlers[name] as UntypedHandler));
  }
  app.get(IMPORT_PROGRESS_PATH, (c) => withinLimits(c, 'other', () => answerProgress(c, services)));
  app.get(`${SOCIAL_CALLBACK_PATH}/:provider`, async (c) => {
    c.header('Cache-Control', 'no-store');
    const page = await withinLimits(c, 'other', () =>
      receiveCallback(services, c.req.param('provider'), new URL(c.req.url).searchParams),
    );
    return c.redirect((appOrigins(services.config)[0] ?? '') + page, 303);
  });
  let openApi: Promise<string> | undefined;
  app.get(OPENAPI_PATH, async (c) => {
    openApi ??= import('#server/platform/openapi/document.ts').then(({ openApiDocument }) =>
      JSON.stringify(openApiDocument()),
    );
    return c.body(await openApi, 200, { 'Content-Type': 'application/json' });
  });
  app.notFound((c) => refuse(c, 'request.not_found', `There is no call ${c.req.method} ${c.req.path}.`));
  app.onError((thrown, c) => {
    const error = asRefusalIfClosed(thrown);
    if (error instanceof Refusal) return refuse(c, error.code, error.message, error.detail);
    services.logError(error, { requestId: c.req.header(REQUEST_ID_HEADER) });
    return refuse(c, 'server.error', 'The gateway failed. Its log has the cause.');
  });
  return app;
}
