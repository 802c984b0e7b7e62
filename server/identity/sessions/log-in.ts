import { normalizeCode } from '#contract/core/digits.ts';
import { normalizeUsername } from '#contract/identity/account-rules.ts';
import { assertFlag } from '#server/platform/flags.ts';
import type { CallContext, CallInput } from '#server/platform/http/handlers.ts';
import { memberByUsername } from '../members/find-member.ts';
import { readMobile } from '../mobile/numbers.ts';
import { proveByFirebase, proveMobile } from '../mobile/prove-mobile.ts';
import { hasWorkingPasskey } from '../passkeys/find-passkeys.ts';
import { assertAllowed, ownerOfNumber, type LoginKind } from './login-rules.ts';
import { loginByPassword, type Authenticated } from './password-login.ts';
import { reissueSession, sessionIdFor } from './retries.ts';
import { startSession } from './sessions.ts';

type LoginInput = CallInput<'login'>;

function proveNumber(context: CallContext, input: LoginInput) {
  if (input.type === 'firebase') return proveByFirebase(context, 'login', input.firebaseIdToken);
  const mobile = readMobile(context.config, input.username, input.countryDialingCode);
  return proveMobile(context, 'login', mobile, { verificationCode: input.password });
}

async function loginByNumber(context: CallContext, kind: LoginKind, input: LoginInput): Promise<Authenticated> {
  assertFlag(context, 'MOBILEVERCODELOGIN3');
  const proof = await proveNumber(context, input);
  const member = await ownerOfNumber(context, proof);
  assertAllowed(member, kind);
  await proof.spend(context.db);
  return { member };
}

async function openSession(context: CallContext, kind: LoginKind, input: LoginInput) {
  const { type, username, password, firebaseIdToken } = input;
  const secret = type === 'sms' ? normalizeCode(password) : password;
  const id = sessionIdFor(input.idempotencyKey, [kind, type, normalizeUsername(username), secret, firebaseIdToken]);
  const earlier = await reissueSession(context, id, input.remember);
  if (earlier) return earlier;

  const { member, temporaryPasswordHash } = await (type === 'username'
    ? loginByPassword(context, kind, input)
    : loginByNumber(context, kind, input));
  return startSession(context, member, { id, remembered: input.remember, temporaryPasswordHash });
}

export async function logIn(context: CallContext, kind: LoginKind, input: LoginInput) {
  const grant = await openSession(context, kind, input);
  const member = await memberByUsername(context.db, grant.userName);
  return member && (await hasWorkingPasskey(context, member.id)) ? { ...grant, hasPasskey: true } : grant;
}
