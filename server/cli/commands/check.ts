import * as v from 'valibot';
import { calls } from '#contract/calls.ts';
import { Answer } from '#contract/core/answer.ts';
import { callUrl, needsSession, type Call } from '#contract/core/call.ts';
import { withConstants } from '#contract/core/query-constants.ts';
import { loadConfig } from '#server/platform/config/load-config.ts';
import { Origin } from '#server/platform/config/values.ts';
import { departures } from '#server/platform/openapi/departures.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';

const TIMEOUT_MS = 10_000;

/** Inputs for the calls that need one. A call that needs one of the member's ids is only tried without a token. */
const SAMPLES: Partial<Record<keyof typeof calls, object>> = { lotteryDraws: { gameType: 'LOTT' } };

// Fetching a captcha stores it, so that call is a write.
const isReadOnly = (call: Call) => call.method === 'GET' && call.retry === 'safe' && call.moduleId !== 'CAPTCHA3';

/** The app works without these, so a gateway may answer them with 404. */
const OPTIONAL_CALLS = new Set<Call>([
  calls.gameCatalogue,
  calls.memberDetails,
  calls.passkeyList,
  calls.pushSettings,
  calls.raffleEntries,
  calls.raffleList,
  calls.ticketList,
  calls.ticketPage,
  calls.vipLevels,
]);
const isLeftOut = (call: Call, { status }: Response) => status === 404 && OPTIONAL_CALLS.has(call);

/** Refusals that a gateway within the contract may give to a well-formed request. */
const isAllowedRefusal = (call: Call, code: string) =>
  code.startsWith('access.') || (call.errors?.some((listed) => listed === code) ?? false);

interface Target {
  origin: string;
  appOrigin: string | undefined;
}

async function request({ origin, appOrigin }: Target, path: string, token?: string) {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(appOrigin && { Origin: appOrigin }) };
  const response = await fetch(origin + path, {
    headers,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = v.safeParse(Answer, await response.json().catch(() => undefined));
  return { response, answer: answer.success ? answer.output : undefined };
}

const allowsOrigin = ({ headers }: Response, appOrigin: string) =>
  ['*', appOrigin].includes(headers.get('Access-Control-Allow-Origin') ?? '');

async function checkAnswer(target: Target, call: Call, path: string, token: string | undefined): Promise<string[]> {
  const { response, answer } = await request(target, path, needsSession(call) ? token : undefined);
  if (isLeftOut(call, response)) return [];
  if (!answer) return [`answered ${response.status}, and not in the envelope { success, value }`];
  if (target.appOrigin && !allowsOrigin(response, target.appOrigin))
    return [`does not allow the origin ${target.appOrigin}`];
  if (!answer.success) return isAllowedRefusal(call, answer.errorCode) ? [] : [`refused with ${answer.errorCode}`];
  if (response.status !== 200) return [`succeeded with status ${response.status}, where the app takes only 200`];
  return departures(call.output, answer.value).slice(0, 5);
}

async function checkNeedsToken(target: Target, call: Call, path: string): Promise<string[]> {
  const { response, answer } = await request(target, path);
  if (isLeftOut(call, response)) return [];
  if (answer?.success === false && answer.errorCode === 'session.required') return [];
  return [`answered ${response.status} without a token, where the contract has 401 and session.required`];
}

async function checkPreflight(origin: string, appOrigin: string): Promise<string[]> {
  const wanted = ['authorization', 'content-type', 'encryption', 'merchant', 'moduleid', 'x-gateway-version', 'device'];
  const response = await fetch(origin + calls.register.path, {
    method: 'OPTIONS',
    headers: {
      Origin: appOrigin,
      'Access-Control-Request-Method': 'PUT',
      'Access-Control-Request-Headers': wanted.join(),
    },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const allowed = (name: string) =>
    response.headers
      .get(name)
      ?.toLowerCase()
      .split(/\s*,\s*/) ?? [];
  const refused = [
    ...(allowsOrigin(response, appOrigin) ? [] : [appOrigin]),
    ...(allowed('Access-Control-Allow-Methods').some((method) => method === 'put' || method === '*') ? [] : ['PUT']),
    ...wanted.filter((header) => !allowed('Access-Control-Allow-Headers').includes(header)),
  ];
  return refused.length > 0 ? [`OPTIONS ${calls.register.path}: does not allow ${refused.join(', ')}`] : [];
}

function originOf(url: string): string {
  const result = v.safeParse(Origin, url);
  if (!result.success) throw new OperatorError(`"${url}": ${result.issues[0].message}`);
  return result.output;
}

/** Makes each GET call that is safe to repeat, and compares its answer with the contract. */
export async function check(
  url: string,
  appUrl: string | undefined,
  token: string | undefined,
  configFile?: string,
): Promise<string> {
  const { merchantCode } = loadConfig(configFile).brand;
  const target = { origin: originOf(url), appOrigin: appUrl && originOf(appUrl) };
  await request(target, calls.systemStatus.path).catch((error: unknown) => {
    throw new OperatorError(`No answer from ${target.origin} (${describeError(error)})`);
  });
  const found = target.appOrigin ? await checkPreflight(target.origin, target.appOrigin) : [];
  const counts = { answers: 0, guards: 0 };
  const failed = (error: unknown) => [`gave no answer (${describeError(error)})`];
  for (const [name, call] of Object.entries(calls) as [keyof typeof calls, Call][]) {
    if (!isReadOnly(call)) continue;
    const input = SAMPLES[name] ?? {};
    const path = withConstants(call, callUrl(call, input, 'en'), merchantCode);
    const problems = [];
    if (needsSession(call)) {
      counts.guards++;
      problems.push(...(await checkNeedsToken(target, call, path).catch(failed)));
    }
    if ((token || !needsSession(call)) && v.is(call.input, input)) {
      counts.answers++;
      problems.push(...(await checkAnswer(target, call, path, token).catch(failed)));
    }
    found.push(...problems.map((problem) => `GET ${call.path}: ${problem}`));
  }
  if (found.length > 0) throw new OperatorError(`${target.origin} departs from the contract:`, found);
  const advice = token ? '' : " Set LANTERN_TOKEN to check a member's answers too.";
  return `${counts.answers} answers follow the contract, and ${counts.guards} calls refuse a caller without a token. No write was tried.${advice}`;
}
