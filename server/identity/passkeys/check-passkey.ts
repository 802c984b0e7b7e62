import { and, eq } from 'drizzle-orm';
import type { Assertion } from '#contract/identity/webauthn.ts';
import type { CallContext, CallInput } from '#server/platform/http/handlers.ts';
import { lockMember } from '../members/find-member.ts';
import { assertEnabled } from '../sessions/login-rules.ts';
import { reissueSession, sessionIdFor } from '../sessions/retries.ts';
import { startSession, type Login } from '../sessions/sessions.ts';
import { issueConfirmation } from './challenges.ts';
import { passkeysOf } from './find-passkeys.ts';
import { lobbyHost } from './hosts.ts';
import { passkeys } from './tables.ts';
import { requestOptions, unknownPasskey, verifyAssertion, type Ceremony } from './webauthn.ts';

const loggingIn = (context: CallContext) => ({ purpose: ['login'], hostAt: lobbyHost(context) });
const confirming = (context: CallContext & Login) => ({
  purpose: ['confirm', context.session.id],
  hostAt: lobbyHost(context),
});

/** Gives the id of the member whose passkey signed. With `memberId`, only that member's passkeys count. */
async function checkPasskey(context: CallContext, ceremony: Ceremony, sent: Assertion, memberId?: string) {
  const isThis = and(eq(passkeys.id, sent.credentialId), memberId ? eq(passkeys.memberId, memberId) : undefined);
  const [passkey] = await context.db.select().from(passkeys).where(isThis);
  if (!passkey) throw unknownPasskey();
  const used = await verifyAssertion(context, ceremony, sent, { ...passkey, ownerId: passkey.memberId });
  await context.db.update(passkeys).set(used).where(isThis);
  return passkey.memberId;
}

export const startPasskeyLogin = (context: CallContext, origin: string) =>
  requestOptions(context, loggingIn(context), origin);

/** A passkey cannot be guessed, so wrong passwords bring it no captcha, and its failures count against no name. */
export async function logInWithPasskey(context: CallContext, input: CallInput<'passkeyLogin'>) {
  const { credentialId, attemptKey, remember } = input;
  const memberId = await checkPasskey(context, loggingIn(context), input);
  return context.db.transaction(async (db) => {
    const member = await lockMember(db, memberId);
    // A reset or a removal that landed during the check must win.
    if (!member || !(await db.$count(passkeys, eq(passkeys.id, credentialId)))) throw unknownPasskey();
    assertEnabled(member);
    const id = sessionIdFor(attemptKey, ['passkey', memberId, credentialId]);
    const earlier = await reissueSession({ ...context, db }, id, remember);
    return earlier ?? startSession({ ...context, db }, member, { id, remembered: remember });
  });
}

export const startConfirmation = async (context: CallContext & Login, origin: string) =>
  requestOptions(context, confirming(context), origin, await passkeysOf(context.db, context.member.id));

export async function confirmWithPasskey(context: CallContext & Login, sent: Assertion) {
  await checkPasskey(context, confirming(context), sent, context.member.id);
  return issueConfirmation(context, context.session.id);
}
