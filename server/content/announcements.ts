import { and, desc, eq, sql } from 'drizzle-orm';
import type { EventContext } from '#server/platform/events.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { localize } from '#server/platform/localized.ts';
import { describePeriod, runsAt } from './columns.ts';
import { allowedLink } from './links.ts';
import { describeArticle } from './plain-text.ts';
import { announcementReads, announcements } from './tables.ts';

type Row = typeof announcements.$inferSelect;

export const isRunning = (type: Row['type'], now: Date) =>
  and(eq(announcements.type, type), runsAt(announcements, now));

export const ANNOUNCEMENT_ORDER = [
  sql`${announcements.rank} nulls first`,
  desc(announcements.startsAt),
  announcements.id,
];

const running = ({ db, now }: EventContext, type: Row['type']) =>
  db
    .select()
    .from(announcements)
    .where(isRunning(type, now()))
    .orderBy(...ANNOUNCEMENT_ORDER);

export const describeAnnouncement = (row: Row, language: string) => ({
  ...describeArticle(row, language),
  ...describePeriod(row),
  popular: row.popular,
  imageUrl: row.imageUrl,
  linkage: allowedLink(row.linkage),
  action: localize(row.action, language),
});

export async function readMarks({ db, now }: EventContext, memberId: string) {
  const { announcementId, readAt } = announcementReads;
  const rows = await db
    .select({ id: announcements.id, readAt })
    .from(announcements)
    .leftJoin(announcementReads, and(eq(announcementId, announcements.id), eq(announcementReads.memberId, memberId)))
    .where(isRunning('PL', now()))
    .orderBy(announcements.id);
  const readIds = rows.filter((row) => row.readAt).map(({ id }) => id);
  return { unreadCount: rows.length - readIds.length, readIds };
}

/** Fills the lists that `types` names: PL for all announcements, H for the popular ones, and PU for login popups. */
export async function listAnnouncements(context: EventContext, types: Set<string>, language: string) {
  const notices = types.has('PL') || types.has('H') ? await running(context, 'PL') : [];
  const popups = types.has('PU') ? await running(context, 'PU') : [];
  return {
    player: types.has('PL') ? notices.map((row) => describeAnnouncement(row, language)) : [],
    hot: types.has('H')
      ? notices.filter(({ popular }) => popular).map((row) => describeAnnouncement(row, language))
      : [],
    popup: popups.map((row) => ({ ...describeAnnouncement(row, language), execution: row.execution })),
  };
}

export const listAgentAnnouncements = async (context: EventContext, language: string) =>
  (await running(context, 'A')).map((row) => describeAnnouncement(row, language));

export async function markAnnouncement(
  { db, now }: EventContext,
  memberId: string,
  announcementId: string,
  read: boolean,
) {
  if (!(await db.$count(announcements, and(eq(announcements.id, announcementId), isRunning('PL', now()))))) {
    throw new Refusal('announcement.not_found', 'No announcement with that id is running.');
  }
  const isMark = and(eq(announcementReads.memberId, memberId), eq(announcementReads.announcementId, announcementId));
  if (read)
    await db.insert(announcementReads).values({ memberId, announcementId, readAt: now() }).onConflictDoNothing();
  else await db.delete(announcementReads).where(isMark);
}
