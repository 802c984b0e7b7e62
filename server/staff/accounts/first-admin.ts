import { and, eq } from 'drizzle-orm';
import type { Invitation } from '#contract/staff/accounts.ts';
import type { StaffHost } from '../command.ts';
import { staffLog } from '../tables.ts';
import { accountNamed, isPresent } from './find-account.ts';
import { inviteAccount, takeTurn } from './manage-accounts.ts';
import { staffAccounts } from './tables.ts';

const NAME = 'owner';

const isChosenAdmin = and(
  isPresent,
  eq(staffAccounts.role, 'admin'),
  eq(staffAccounts.isDemo, false),
  eq(staffAccounts.isFirstInvitation, false),
);

/** Invites an admin while the site has none, and nobody has invited one. Only a link's hash is kept, so each is new. */
export function inviteFirstAdmin(host: Pick<StaffHost, 'db' | 'now' | 'config' | 'localUrl'>) {
  return host.db.transaction(async (db): Promise<Invitation | undefined> => {
    const context = { ...host, db };
    await takeTurn(context);
    const namesake = await accountNamed(db, NAME);
    if ((namesake && !namesake.isFirstInvitation) || (await db.$count(staffAccounts, isChosenAdmin))) return undefined;
    const invitation = await inviteAccount(context, NAME, 'admin');
    await db.update(staffAccounts).set({ isFirstInvitation: true }).where(eq(staffAccounts.username, NAME));
    const entry = { actor: 'lantern start', command: 'staff invite', arguments: { name: NAME, role: 'admin' } };
    await db.insert(staffLog).values({ ...entry, at: host.now() });
    return invitation;
  });
}
