import { and, eq, inArray } from 'drizzle-orm';
import { hashPassword } from '#server/identity/members/passwords.ts';
import type { Db } from '#server/platform/db/database.ts';
import { accountNamed, hasDemoLogin, isPresent } from '#server/staff/accounts/find-account.ts';
import { NO_LOGIN } from '#server/staff/accounts/manage-accounts.ts';
import { staffAccounts, staffPasskeys, staffSessions } from '#server/staff/accounts/tables.ts';
import { DEMO_PASSWORD } from './content.ts';

const DEMO_STAFF = [
  { username: 'demo_admin', role: 'admin' },
  { username: 'demo_support', role: 'support' },
] as const;

const isDemo = eq(staffAccounts.isDemo, true);

// Where an operator's own account has the same name, the demo's is skipped.
async function restoreDemoStaff(tx: Db, now: Date) {
  for (const { username, role } of DEMO_STAFF) {
    const account = await accountNamed(tx, username);
    if (account && hasDemoLogin(account) && account.role === role) continue;
    const set = { ...NO_LOGIN, role, passwordHash: await hashPassword(DEMO_PASSWORD), removedAt: null };
    const [restored] = await tx
      .insert(staffAccounts)
      .values({ ...set, username, createdAt: now, isDemo: true })
      .onConflictDoUpdate({ target: staffAccounts.username, set, setWhere: isDemo })
      .returning();
    if (restored) await tx.delete(staffPasskeys).where(eq(staffPasskeys.staffId, restored.id));
  }
}

/** The accounts that the demo's admin invited go too, with their invitations and sessions. */
async function removeDemoStaff(tx: Db, now: Date) {
  const removed = await tx
    .update(staffAccounts)
    .set({ ...NO_LOGIN, removedAt: now })
    .where(and(isDemo, isPresent))
    .returning({ id: staffAccounts.id });
  const ids = removed.map(({ id }) => id);
  await tx.delete(staffPasskeys).where(inArray(staffPasskeys.staffId, ids));
  await tx.delete(staffSessions).where(inArray(staffSessions.staffId, ids));
}

export const switchDemoStaff = (tx: Db, on: boolean, now: Date) =>
  on ? restoreDemoStaff(tx, now) : removeDemoStaff(tx, now);
