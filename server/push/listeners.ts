import { eq, inArray, sql } from 'drizzle-orm';
import { messageDelivered, staffReplied } from '#server/messages/events.ts';
import { on } from '#server/platform/events.ts';
import { drawTicketSettled } from '#server/play/events.ts';
import { applicationDecided, raffleEnded } from '#server/rewards/events.ts';
import { raffleEntries } from '#server/rewards/raffles/tables.ts';
import { queueNotice } from './queue-notice.ts';
import { pushSubscriptions } from './tables.ts';

const owner = pushSubscriptions.memberId;

export const listeners = [
  on(staffReplied, (context, { memberId }) => queueNotice(context, { kind: 'reply' }, eq(owner, memberId))),

  on(applicationDecided, (context, { memberId }) => queueNotice(context, { kind: 'application' }, eq(owner, memberId))),

  on(drawTicketSettled, (context, { memberId }) => queueNotice(context, { kind: 'draw' }, eq(owner, memberId))),

  on(raffleEnded, (context, { id, isCancelled }) => {
    const entrants = context.db
      .select({ id: raffleEntries.memberId })
      .from(raffleEntries)
      .where(eq(raffleEntries.raffleId, id));
    const kind = isCancelled ? 'raffleCancelled' : 'raffle';
    return queueNotice(context, { kind, subject: id }, inArray(owner, entrants));
  }),

  on(messageDelivered, async (context, { message: { id, push, segment }, memberIds }) => {
    if (!push) return;
    const notice = { kind: segment ? 'promotion' : 'message', subject: String(id), broadcastId: id } as const;
    await queueNotice(context, notice, sql`${owner} = any(${sql.param(memberIds)}::uuid[])`);
  }),
];
