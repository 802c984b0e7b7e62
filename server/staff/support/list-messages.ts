import { and, desc, eq, isNotNull, isNull, lt, type SQL } from 'drizzle-orm';
import type { SentMessage } from '#contract/staff/messages.ts';
import { members } from '#server/identity/members/tables.ts';
import { messageState } from '#server/messages/staff-messages.ts';
import { broadcasts } from '#server/messages/tables.ts';
import { pageOf } from '#server/platform/db/paging.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { pushDeliveries } from '#server/push/tables.ts';
import type { OfficeContext, StaffInput } from '../calls/staff-handlers.ts';

const PAGE_SIZE = 25;

const isMarketing = isNotNull(broadcasts.segment);

const FILTERS = {
  all: undefined,
  scheduled: and(isNotNull(broadcasts.resumeAfter), isNotNull(broadcasts.sendAt)),
  segments: and(isMarketing, isNull(broadcasts.memberId)),
};

async function selectMessages({ db, now, staff }: OfficeContext, only: SQL | undefined, limit: number) {
  const rows = await db
    .select({
      message: broadcasts,
      member: { id: members.id, username: members.username },
      waiting: db.$count(pushDeliveries, eq(pushDeliveries.broadcastId, broadcasts.id)),
    })
    .from(broadcasts)
    .leftJoin(members, eq(members.id, broadcasts.memberId))
    .where(and(only, staff.role === 'marketing' ? isMarketing : undefined))
    .orderBy(desc(broadcasts.id))
    .limit(limit);
  return rows.map(({ message, member, waiting }): SentMessage => {
    const { id, title, body, link, segment, author, sent } = message;
    return {
      id,
      title,
      body,
      link,
      member,
      segment: member ? null : segment,
      author,
      state: messageState(message, now()),
      sendAt: (message.sendAt ?? message.createdAt).getTime(),
      sent,
      push: message.push ? { sent: message.pushesSent, waiting } : null,
      mayCancel: staff.role !== 'support' || segment === null,
    };
  });
}

export async function listMessages(context: OfficeContext, { show, cursor }: StaffInput<'staffMessages'>) {
  const only = and(FILTERS[show], cursor ? lt(broadcasts.id, cursor) : undefined);
  const { rows, next } = pageOf(await selectMessages(context, only, PAGE_SIZE + 1), PAGE_SIZE, ({ id }) => String(id));
  return { messages: rows.map(({ body: _body, link: _link, ...listed }) => listed), next };
}

export async function findMessage(context: OfficeContext, id: number) {
  const [message] = await selectMessages(context, eq(broadcasts.id, id), 1);
  if (!message) throw new Refusal('staff.not_found', `There is no message ${id}.`);
  return message;
}
