import { eq } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { announcementReads } from '../announcements/tables.ts';
import { agentContracts, contractPayments } from '../contracts/tables.ts';
import { keptGames } from '../favourites/tables.ts';
import { applicationPictures, promotionClaims } from '../promotions/tables.ts';
import { rebates, rewardClaims } from '../rewards/tables.ts';
import { saferPlaySettings } from '../safer-play/tables.ts';
import type { Services } from '../services.ts';
import type { Login } from '../sessions/sessions.ts';
import { sessions } from '../sessions/tables.ts';
import { socialIdentities } from '../social/tables.ts';
import { chatMessages, inboxMessages } from '../unread/tables.ts';
import { balanceOf } from '../wallet/ledger.ts';

const PARTS: Record<string, PgTable & { memberId: AnyPgColumn }> = {
  devices: sessions,
  socialAccounts: socialIdentities,
  saferPlay: saferPlaySettings,
  games: keptGames,
  promotions: promotionClaims,
  rewards: rewardClaims,
  rebates,
  inbox: inboxMessages,
  chat: chatMessages,
  announcementsRead: announcementReads,
  contracts: agentContracts,
  contractPayments,
};

const withoutSecrets = (row: object) =>
  Object.fromEntries(Object.entries(row).filter(([name]) => !/Hash$|^(memberId|idempotencyKey)$/.test(name)));

export async function exportAccount({ db, now, member }: Services & Login) {
  const data: Record<string, unknown> = {
    exportedAt: now(),
    profile: withoutSecrets(member),
    balance: await balanceOf(db, member.id),
  };
  for (const [name, table] of Object.entries(PARTS)) {
    data[name] = (await db.select().from(table).where(eq(table.memberId, member.id))).map(withoutSecrets);
  }
  // The pictures themselves come from `applicationPicture`, by these ids.
  data.pictures = await db
    .select({ id: applicationPictures.id, promotionId: promotionClaims.promotionId })
    .from(promotionClaims)
    .innerJoin(applicationPictures, eq(applicationPictures.claimId, promotionClaims.id))
    .where(eq(promotionClaims.memberId, member.id));
  return data;
}
