import type { Call } from '#contract/core/call.ts';
import { isRegistered } from '#contract/identity/roles.ts';
import { AccountType } from '#contract/identity/session.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Identify } from '#server/platform/http/route-call.ts';
import { bearerToken, isBackground } from '#server/platform/http/visit.ts';
import { resumeSession, type Login } from './sessions/sessions.ts';
import { deviceOf } from './visits/device.ts';
import { recordVisit } from './visits/record-visit.ts';

declare module '#server/platform/http/handlers.ts' {
  interface Callers {
    member: Login;
    registered: Login;
    agent: Login;
  }
}

// The specification's `isAgent` holds for every type that it does not know, which must not open an agent's data.
const AGENT_TYPES = new Set<number>([AccountType.agent, AccountType.seniorAgent]);

function assertAllowed(call: Call, { member, session }: Login) {
  if (session.temporaryPasswordHash && !call.openAtFirstLogin) {
    throw new Refusal('access.password_change_required', 'Change the temporary password first.');
  }
  if (call.access === 'registered' && !isRegistered(member.type)) {
    throw new Refusal('access.trial_refused', 'A trial account cannot do this.');
  }
  if (call.access === 'agent' && !AGENT_TYPES.has(member.type)) {
    throw new Refusal('access.agents_only', 'This is for agents.');
  }
}

export const identifyMember: Identify<Login> = async (c, call, context) => {
  const token = bearerToken(c);
  if (!token) throw new Refusal('session.required', 'Log in, and send the token as "Authorization: Bearer".');
  const background = isBackground(c, call);
  const login = await resumeSession(context, token, call, background);
  assertAllowed(call, login);
  // A tab that was left open polls by itself, which is no visit.
  if (!background) {
    const device = deviceOf(context, login.session.device ?? login.member.registerMethod);
    login.session = await recordVisit(context, login, device);
  }
  return { caller: login, account: { id: login.member.id, sessionId: login.session.id } };
};
