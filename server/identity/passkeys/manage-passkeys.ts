import { and, eq } from 'drizzle-orm';
import type { CallContext, CallInput } from '#server/platform/http/handlers.ts';
import { lockMember } from '../members/find-member.ts';
import { assertOwner } from '../passwords/change-password.ts';
import { removeWayIn } from '../security/ways-in.ts';
import { sessionExpired, type Login } from '../sessions/sessions.ts';
import { sessions } from '../sessions/tables.ts';
import { passkeysOf } from './find-passkeys.ts';
import { lobbyHost } from './hosts.ts';
import { passkeys } from './tables.ts';
import {
  assertRoom,
  creationOptions,
  describePasskey,
  passkeyExists,
  unknownPasskey,
  verifyAttestation,
} from './webauthn.ts';

type Context = CallContext & Login;

const adding = (context: Context) => ({ purpose: ['add', context.session.id], hostAt: lobbyHost(context) });
const isOwn = ({ member }: Login, id: string) => and(eq(passkeys.memberId, member.id), eq(passkeys.id, id));

export const listPasskeys = async ({ db, member }: Context) => ({
  passkeys: (await passkeysOf(db, member.id)).map(describePasskey),
});

export async function startAddingPasskey(context: Context, { password, origin }: CallInput<'addPasskeyOptions'>) {
  const { id, username } = context.member;
  await assertOwner(context, password, 'password');
  const held = await passkeysOf(context.db, id);
  return creationOptions(context, adding(context), origin, { id, name: username, held, isDiscoverable: true });
}

export function addPasskey(context: Context, input: CallInput<'addPasskey'>) {
  const { member, session } = context;
  return context.db.transaction(async (db) => {
    await lockMember(db, member.id);
    // A password reset that came in between has ended the session.
    if (!(await db.$count(sessions, eq(sessions.id, session.id)))) throw sessionExpired();
    const held = await passkeysOf(db, member.id);
    // A retry after a lost answer comes with a used challenge.
    if (held.some(({ id }) => id === input.credentialId)) return null;
    assertRoom(held);
    const passkey = await verifyAttestation({ ...context, db }, adding(context), input);
    const [added] = await db
      .insert(passkeys)
      .values({ ...passkey, memberId: member.id })
      .onConflictDoNothing()
      .returning();
    if (!added) throw passkeyExists();
    return null;
  });
}

export async function renamePasskey(context: Context, { id, name }: CallInput<'renamePasskey'>) {
  const [renamed] = await context.db.update(passkeys).set({ name }).where(isOwn(context, id)).returning();
  if (!renamed) throw unknownPasskey();
  return null;
}

export async function removePasskey(context: Context, { id, password }: CallInput<'removePasskey'>) {
  await assertOwner(context, password, 'password');
  await removeWayIn(context, (tx) => tx.delete(passkeys).where(isOwn(context, id)));
  return null;
}
