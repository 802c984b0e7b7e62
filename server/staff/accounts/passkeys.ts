import { and, eq } from 'drizzle-orm';
import type { Assertion, Attestation } from '#contract/identity/webauthn.ts';
import { asOrigins, requestedHost, webAuthnUrl, type HostAt } from '#server/identity/passkeys/hosts.ts';
import type { Passkey } from '#server/identity/passkeys/tables.ts';
import {
  assertRoom,
  creationOptions,
  passkeyExists,
  requestOptions,
  unknownPasskey,
  verifyAssertion,
  verifyAttestation,
} from '#server/identity/passkeys/webauthn.ts';
import type { Purpose } from '#server/identity/passkeys/challenges.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { CallContext } from '#server/platform/http/handlers.ts';
import { officeOrigin } from '../calls/office-host.ts';
import { staffPasskeys, type StaffAccount } from './tables.ts';

/** The gateway serves the office, so the app's static host is never among its addresses. */
function officeHost({ config, visit }: CallContext): HostAt {
  const { site, office } = config;
  if (!site.publicUrl) return requestedHost(visit);
  const origins = asOrigins([officeOrigin(config), ...(site.gatewayUrl || office.host ? [] : site.domains)]);
  return (origin) => (origins.includes(origin) ? webAuthnUrl(origin)?.hostname : undefined);
}

export const staffPasskeysOf = (db: Db, staffId: string) =>
  db
    .select()
    .from(staffPasskeys)
    .where(eq(staffPasskeys.staffId, staffId))
    .orderBy(staffPasskeys.createdAt, staffPasskeys.id);

export const isPasskeyOf = (staffId: string, id: string) =>
  and(eq(staffPasskeys.staffId, staffId), eq(staffPasskeys.id, id));

export const removeStaffPasskeys = (db: Db, staffId: string) =>
  db.delete(staffPasskeys).where(eq(staffPasskeys.staffId, staffId));

/** The steps of WebAuthn for one account. The options and their answer must be given the same `purpose`. */
export function passkeySteps(context: CallContext, { id, username }: StaffAccount, purpose: Purpose) {
  const { db } = context;
  const ceremony = { purpose: ['staff', id, ...purpose], hostAt: officeHost(context) };
  return {
    async creationOptions(origin: string) {
      // The lobby may have the same host name, and the device then lists both kinds of passkey together.
      const owner = { id, name: `${username} (office)`, held: await staffPasskeysOf(db, id), isDiscoverable: false };
      return creationOptions(context, ceremony, origin, owner);
    },
    async add(sent: Attestation): Promise<Passkey> {
      assertRoom(await staffPasskeysOf(db, id));
      const passkey = { ...(await verifyAttestation(context, ceremony, sent)), staffId: id };
      const [added] = await db.insert(staffPasskeys).values(passkey).onConflictDoNothing().returning();
      if (!added) throw passkeyExists();
      return added;
    },
    requestOptions: async (origin: string) => requestOptions(context, ceremony, origin, await staffPasskeysOf(db, id)),
    async check(sent: Assertion): Promise<Passkey> {
      const isThis = isPasskeyOf(id, sent.credentialId);
      const [passkey] = await db.select().from(staffPasskeys).where(isThis);
      if (!passkey) throw unknownPasskey();
      const used = await verifyAssertion(context, ceremony, sent, { ...passkey, ownerId: id });
      await db.update(staffPasskeys).set(used).where(isThis);
      return passkey;
    },
  };
}
