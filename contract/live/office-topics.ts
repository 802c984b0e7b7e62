import { staffAdjustments } from '../staff/adjustments.ts';
import { staffApplications } from '../staff/applications.ts';
import { staffMessages } from '../staff/messages.ts';
import { staffOverview } from '../staff/overview.ts';
import { staffSession } from '../staff/session.ts';
import type { StaffCall } from '../staff/staff-call.ts';
import { staffChatQueue, staffChatState } from '../staff/support.ts';

/** For each topic of the back office's stream, the calls that it outdates. A role hears it if it may make the first. */
export const OFFICE_TOPICS: Record<string, [StaffCall, ...StaffCall[]]> = {
  session: [staffSession],
  chats: [staffChatQueue, staffChatState, staffOverview],
  applications: [staffApplications, staffOverview],
  adjustments: [staffAdjustments, staffOverview],
  messages: [staffMessages],
};
