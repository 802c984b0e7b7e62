import { mayNotify } from '#contract/staff/messages.ts';
import { memberByUsername } from '#server/identity/members/find-member.ts';
import { cancelMessage, sendToMember, storeMessage, type StaffMessage } from '#server/messages/staff-messages.ts';
import { Refusal } from '#server/platform/http/refusal.ts';
import { sendJobUnlessPending } from '#server/platform/jobs/queue.ts';
import type { OfficeContext, StaffHandlers, StaffInput } from '../calls/staff-handlers.ts';
import { deliverMessage } from './deliver-messages.ts';
import { findMessage, listMessages } from './list-messages.ts';
import { segmentReach } from './segments.ts';

type Written = Omit<StaffInput<'staffMessageMember'>, 'member'>;

const signed = ({ staff }: OfficeContext, { sendAt, ...message }: Written): StaffMessage => ({
  ...message,
  author: staff.username,
  ...(sendAt !== undefined && { sendAt: new Date(sendAt) }),
});

async function loggedMessage(context: OfficeContext, id: number) {
  const message = await findMessage(context, id);
  if (message.member) context.log.memberIds = [message.member.id];
  return message;
}

export const messageHandlers = {
  staffMessages: (input, context) => listMessages(context, input),
  staffMessage: ({ id }, context) => loggedMessage(context, id),
  staffSegmentReach: ({ count, ...segment }, context) => segmentReach(context, segment, count === 'exact'),

  async staffMessageMember({ member: username, ...message }, context) {
    const member = await memberByUsername(context.db, username);
    if (!member) throw new Refusal('staff.no_such_recipient', 'No member has this username.', { field: 'member' });
    context.log.memberIds = [member.id];
    const { id } = await sendToMember(context, member, signed(context, message), context.staff.role === 'marketing');
    context.log.after = { message: id };
    return { id };
  },

  async staffMessageSegment({ segment, ...message }, context) {
    if (message.push && !mayNotify(segment))
      throw new Refusal('request.invalid', 'push: members who have stayed away are not sent a notification.');
    const { id, sendAt } = await storeMessage(context, { memberId: null, segment }, signed(context, message));
    if (!sendAt) await sendJobUnlessPending(context.db, deliverMessage, { id });
    context.log.after = { message: id };
    return { id };
  },

  async staffCancelMessage({ id }, context) {
    const { state, mayCancel } = await loggedMessage(context, id);
    if (!mayCancel) throw new Refusal('staff.role_refused', 'Support may not cancel a marketing message.');
    await cancelMessage(context, id);
    Object.assign(context.log, { before: { state }, after: { state: 'cancelled' } });
    return null;
  },
} satisfies Partial<StaffHandlers>;
