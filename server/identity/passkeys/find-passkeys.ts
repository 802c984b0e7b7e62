import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import type { CallContext } from '#server/platform/http/handlers.ts';
import { lobbyHost, passkeyOrigins } from './hosts.ts';
import { passkeys } from './tables.ts';

export const passkeysOf = (db: Db, memberId: string) =>
  db.select().from(passkeys).where(eq(passkeys.memberId, memberId)).orderBy(passkeys.createdAt, passkeys.id);

/** A passkey for an address that the site has given up does not count. */
export async function hasWorkingPasskey(context: CallContext, memberId: string) {
  if (!context.flags.SECPRIV) return false;
  const hosts = passkeyOrigins(context.config).map(lobbyHost(context));
  if (hosts.length === 0) hosts.push(URL.parse(context.visit.origin)?.hostname);
  return (await passkeysOf(context.db, memberId)).some(({ host }) => hosts.includes(host));
}

/** For a password reset. Whoever had got into the account may have added a passkey, and would keep it otherwise. */
export const removePasskeysOf = (db: Db, memberId: string) =>
  db.delete(passkeys).where(eq(passkeys.memberId, memberId));
