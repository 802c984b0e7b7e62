import { and, eq } from 'drizzle-orm';
import { SOCIAL_FLAGS, SOCIAL_PROVIDERS } from '#contract/core/whitelabel.ts';
import { isAgent } from '#contract/identity/roles.ts';
import { featureOff } from '#server/platform/flags.ts';
import type { CallContext, CallInput } from '#server/platform/http/handlers.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import type { Services } from '#server/platform/services.ts';
import { assertOwner } from '../passwords/change-password.ts';
import type { Login } from '../sessions/sessions.ts';
import { concludeAttempt, startAttempt } from '../social/attempts.ts';
import { socialIdentities as identities } from '../social/tables.ts';
import { removeWayIn } from './ways-in.ts';

/** Agents have no social login. */
export async function socialAccountsOf({ db, flags, member }: Services & Login) {
  const rows = await db.select().from(identities).where(eq(identities.memberId, member.id));
  return SOCIAL_PROVIDERS.map((provider) => ({
    provider,
    linked: rows.some((row) => row.provider === provider),
  })).filter(({ provider, linked }) => linked || (flags[SOCIAL_FLAGS[provider]] && !isAgent(member.type)));
}

export async function startSocialLink(
  context: CallContext & Login,
  { password, provider }: CallInput<'startSocialLink'>,
) {
  const { member } = context;
  if (isAgent(member.type)) throw featureOff('Social login for agents');
  await assertOwner(context, password, 'password');
  // When LINE's auto login fails it loses the state, and with it the way back to the security centre.
  return startAttempt(
    context,
    { provider, disableAutoLogin: true },
    {
      linkMemberId: member.id,
      remembered: false,
      registerMethod: member.registerMethod,
      affiliateCode: '',
    },
  );
}

export async function finishSocialLink(context: CallContext & Login, input: CallInput<'finishSocialLink'>) {
  const { db, member } = context;
  const outcome = await concludeAttempt(context, input, member.id);
  if (outcome.state !== 'done') return outcome;
  const identity = { provider: outcome.login.provider, subject: outcome.subject, memberId: member.id };
  await db.insert(identities).values(identity).onConflictDoNothing();
  const isLinked = and(
    eq(identities.provider, identity.provider),
    eq(identities.subject, identity.subject),
    eq(identities.memberId, member.id),
  );
  if (!(await db.$count(identities, isLinked))) {
    throw new Refusal(
      'security.identity_taken',
      'That identity has another member, or this member has another identity there.',
    );
  }
  return { state: 'done' } as const;
}

export async function unlinkSocial(context: CallContext & Login, { password, provider }: CallInput<'unlinkSocial'>) {
  const isThis = and(eq(identities.memberId, context.member.id), eq(identities.provider, provider));
  await assertOwner(context, password, 'password');
  await removeWayIn(context, (tx) => tx.delete(identities).where(isThis));
  return null;
}
