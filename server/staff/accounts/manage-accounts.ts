import { addHours } from 'date-fns/addHours';
import { and, eq, isNotNull, isNull, ne, sql } from 'drizzle-orm';
import type { Invitation } from '#contract/staff/accounts.ts';
import { INVITATION_PAGE } from '#contract/staff/invitations.ts';
import type { StaffRole } from '#contract/staff/staff-call.ts';
import { AdvisoryLock } from '#server/platform/db/advisory-locks.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { createToken } from '#server/platform/tokens.ts';
import { officeOrigin } from '../calls/office-host.ts';
import type { StaffHost } from '../command.ts';
import { accountNamed, assertOwnLogin, isPresent } from './find-account.ts';
import { removeStaffPasskeys } from './passkeys.ts';
import { endSessionsOf } from './sessions.ts';
import { staffAccounts, type StaffAccount } from './tables.ts';

/** `db` is a transaction. `staff` is the admin who acts, and is absent for a command. */
type Context = Pick<StaffHost, 'db' | 'now' | 'config' | 'localUrl'> & { staff?: StaffAccount };

const INVITATION_HOURS = 48;

export const NO_LOGIN = {
  passwordHash: null,
  totpKey: null,
  totpStep: 0,
  recoveryCodeHashes: [],
  invitationHash: null,
  invitationExpiresAt: null,
  isFirstInvitation: false,
} satisfies Partial<StaffAccount>;

/** Changes to accounts take turns, so that two admins cannot each remove the other. */
export async function takeTurn({ db, staff }: Context) {
  await db.execute(sql`select pg_advisory_xact_lock(${AdvisoryLock.staffAccounts})`);
  if (!staff) return;
  const actor = await accountNamed(db, staff.username);
  if (actor?.role !== 'admin' || actor.invitationHash) {
    throw new Refusal('staff.role_refused', 'This account is no longer an admin.');
  }
}

async function accountToChange(context: Context, username: string) {
  await takeTurn(context);
  const account = await accountNamed(context.db, username);
  if (!account) throw new Refusal('staff.not_found', `There is no staff account "${username}".`);
  // The demo's password is public, so it must not lead to an account that outlasts the demo.
  if (context.staff?.isDemo && !account.isDemo) {
    throw new Refusal('staff.demo_limited', 'A demo account cannot change a real staff account.');
  }
  return account;
}

/** A demo account cannot take a real admin's place, and nor can an invitation take that of an admin who can log in. */
async function assertNotLastAdmin({ db }: Context, { id, username, role, isDemo, invitationHash }: StaffAccount) {
  if (role !== 'admin') return;
  const isSuccessor = and(
    isPresent,
    ne(staffAccounts.id, id),
    eq(staffAccounts.role, 'admin'),
    isDemo ? undefined : eq(staffAccounts.isDemo, false),
    invitationHash ? undefined : isNull(staffAccounts.invitationHash),
  );
  if ((await db.$count(staffAccounts, isSuccessor)) === 0) {
    throw new Refusal('staff.last_admin', `${username} is the last admin. Make someone else an admin first.`);
  }
}

async function change({ db }: Context, { id }: StaffAccount, values: Partial<StaffAccount>) {
  await db.update(staffAccounts).set(values).where(eq(staffAccounts.id, id));
}

async function replaceLogin(context: Context, account: StaffAccount): Promise<Invitation> {
  const { token, hash } = createToken();
  const expiresAt = addHours(context.now(), INVITATION_HOURS);
  await change(context, account, { ...NO_LOGIN, invitationHash: hash, invitationExpiresAt: expiresAt });
  await removeStaffPasskeys(context.db, account.id);
  await endSessionsOf(context, account.id);
  // A browser sends nothing after the `#`, so the token reaches no proxy's log.
  const link = `${officeOrigin(context.config, context.localUrl)}${INVITATION_PAGE}#${token}`;
  return { username: account.username, role: account.role, link, expiresAt: expiresAt.toISOString() };
}

/** The link that a start printed stays in the logs, so it ends once the site has another admin. */
async function withdrawFirstInvitation({ db, now }: Context) {
  const withdrawn = { ...NO_LOGIN, removedAt: now() };
  await db.update(staffAccounts).set(withdrawn).where(eq(staffAccounts.isFirstInvitation, true));
}

/** The name of a removed account brings that account back, so that one name stays one account in the log. */
export async function inviteAccount(context: Context, username: string, role: StaffRole) {
  await takeTurn(context);
  const isDemo = context.staff?.isDemo ?? false;
  if (role === 'admin' && !isDemo) await withdrawFirstInvitation(context);
  const [account] = await context.db
    .insert(staffAccounts)
    .values({ username, role, isDemo, createdAt: context.now() })
    .onConflictDoUpdate({
      target: staffAccounts.username,
      set: { role, isDemo, removedAt: null },
      setWhere: and(isNotNull(staffAccounts.removedAt), isDemo ? eq(staffAccounts.isDemo, true) : undefined),
    })
    .returning();
  if (!account) {
    const message = `There is a staff account "${username}" already. Resetting it gives a new link.`;
    throw new Refusal('staff.name_taken', message, { field: 'username' });
  }
  return replaceLogin(context, account);
}

export async function resetAccount(context: Context, username: string) {
  const account = await accountToChange(context, username);
  assertOwnLogin(account);
  if (account.id === context.staff?.id) throw new Refusal('staff.own_account', 'Ask another admin to reset you.');
  return replaceLogin(context, account);
}

/** `from` is the role that the caller saw. It gives the account as it was. */
export async function changeRole(context: Context, username: string, role: StaffRole, from?: StaffRole) {
  const account = await accountToChange(context, username);
  if (account.role === role) return account;
  if (from && account.role !== from) throw new Refusal('staff.edited_meanwhile', `The role is now ${account.role}.`);
  await assertNotLastAdmin(context, account);
  if (role === 'admin' && !account.isDemo) await withdrawFirstInvitation(context);
  await change(context, account, { role });
  return account;
}

/** It gives the account as it was. */
export async function removeAccount(context: Context, username: string) {
  const account = await accountToChange(context, username);
  await assertNotLastAdmin(context, account);
  await change(context, account, { ...NO_LOGIN, removedAt: context.now() });
  await removeStaffPasskeys(context.db, account.id);
  await endSessionsOf(context, account.id);
  return account;
}
