import * as v from 'valibot';
import { text, whole } from '../core/fields.ts';
import { isAllowedLink } from '../core/links.ts';
import { Day, nextField } from '../core/periods.ts';
import { REGISTER_METHODS } from '../identity/member.ts';
import { staffRead, staffWrite, type StaffCall } from './staff-call.ts';

export const MESSAGE_LISTS = ['all', 'scheduled', 'segments'] as const;
export type MessageList = (typeof MESSAGE_LISTS)[number];

export const MAX_TITLE_LENGTH = 120;
export const MAX_BODY_LENGTH = 4000;
export const MAX_LINK_LENGTH = 512;
export const MAX_ACTIVITY_DAYS = 90;

/** A member must meet every condition that is given. There is none on losses or balance, on purpose. */
export const Segment = v.object({
  kind: v.optional(v.picklist(['members', 'agents'])),
  minLevel: v.optional(whole(1, 100)),
  maxLevel: v.optional(whole(1, 100)),
  /** The brand's days, both included. */
  joinedFrom: v.optional(Day),
  joinedTo: v.optional(Day),
  activeWithinDays: v.optional(whole(1, MAX_ACTIVITY_DAYS)),
  inactiveForDays: v.optional(whole(1, MAX_ACTIVITY_DAYS)),
  /** What the member signed up on. */
  device: v.optional(v.picklist(REGISTER_METHODS)),
});
export type Segment = v.InferOutput<typeof Segment>;

const roles = ['admin', 'support', 'marketing'] as const;
const Id = whole(1, Number.MAX_SAFE_INTEGER);
const Texts = v.record(v.string(), v.string());

export const LanguageCode = v.pipe(v.string(), v.regex(/^[a-z-]{2,8}$/));

const inLanguages = (maxLength: number) =>
  v.pipe(v.record(LanguageCode, v.pipe(text(maxLength), v.trim(), v.nonEmpty())), v.minEntries(1));

export const isMessageLink = (link: string) =>
  isAllowedLink(link) && !/\s/.test(link) && (link.startsWith('/') || URL.canParse(link));

/** A notification shows no amounts, so a title with a digit of any script stays in the inbox. */
export const mayShowInNotification = (title: string) => !/\p{N}/u.test(title);

/** A notification to those who have stayed away would urge them back to play. */
export const mayNotify = (segment: Segment) => segment.inactiveForDays === undefined;

const messageFields = {
  title: inLanguages(MAX_TITLE_LENGTH),
  /** Plain text. */
  body: inLanguages(MAX_BODY_LENGTH),
  link: v.optional(v.pipe(text(MAX_LINK_LENGTH), v.check(isMessageLink, 'expected a path in the app, or a link'))),
  /** Milliseconds since 1970. Without it, the message goes at once. */
  sendAt: v.optional(whole(0, Date.UTC(9999, 0))),
  /** Its readers also get a notification, if they have chosen to. */
  push: v.optional(v.boolean(), false),
  /** The same key again gives the first message's answer, and sends nothing. */
  idempotencyKey: v.pipe(v.string(), v.uuid()),
};

const SentMessage = v.object({
  id: v.number(),
  title: Texts,
  body: Texts,
  link: v.string(),
  /** Null when it is for a segment. */
  member: v.nullable(v.object({ id: v.string(), username: v.string() })),
  segment: v.nullable(Segment),
  /** Null for a command. */
  author: v.nullable(v.string()),
  state: v.picklist(['scheduled', 'sending', 'sent', 'cancelled']),
  sendAt: v.number(),
  /** How many inboxes it has reached. */
  sent: v.number(),
  /** How many devices have been sent a notification, and how many still wait. Null for a message without one. */
  push: v.nullable(v.object({ sent: v.number(), waiting: v.number() })),
  mayCancel: v.boolean(),
});
export type SentMessage = v.InferOutput<typeof SentMessage>;

/** The latest written comes first. Marketing does not see what support and admins wrote to one member. */
export const staffMessages = {
  ...staffRead,
  path: '/wps/staff/messages/list',
  roles,
  background: true,
  input: v.object({ show: v.optional(v.picklist(MESSAGE_LISTS), 'all'), cursor: v.optional(Id) }),
  output: v.object({ messages: v.array(v.omit(SentMessage, ['body', 'link'])), ...nextField }),
} satisfies StaffCall;

export const staffMessage = {
  ...staffRead,
  path: '/wps/staff/messages/show',
  roles,
  logged: true,
  input: v.object({ id: Id }),
  output: SentMessage,
  errors: ['staff.not_found'],
} satisfies StaffCall;

const sending = { ...staffWrite, maxBodyBytes: 256 * 1024, output: v.object({ id: v.number() }) };

/** `member` is a username. What marketing writes is held back from a member who is disabled or on a break. */
export const staffMessageMember = {
  ...sending,
  path: '/wps/staff/messages/to-member',
  roles,
  input: v.object({ member: text(100), ...messageFields }),
  errors: ['staff.no_such_recipient', 'staff.no_messages', 'staff.send_time_passed', 'staff.message_sent_before'],
} satisfies StaffCall;

/** Who belongs to the segment is decided when the message is delivered. */
export const staffMessageSegment = {
  ...sending,
  path: '/wps/staff/messages/to-segment',
  roles: ['admin', 'marketing'],
  input: v.object({ segment: Segment, ...messageFields }),
  errors: ['staff.send_time_passed', 'staff.message_sent_before'],
} satisfies StaffCall;

/** On a large site the count is an estimate from a sample, unless `count` is `exact`. */
export const staffSegmentReach = {
  ...staffRead,
  path: '/wps/staff/messages/reach',
  roles: ['admin', 'marketing'],
  input: v.object({ ...Segment.entries, count: v.optional(v.picklist(['quick', 'exact']), 'quick') }),
  output: v.object({ reach: v.number(), isExact: v.boolean(), topLevel: v.number() }),
} satisfies StaffCall;

export const staffCancelMessage = {
  ...staffWrite,
  path: '/wps/staff/messages/cancel',
  roles,
  input: v.object({ id: Id }),
  output: v.null(),
  errors: ['staff.not_found', 'staff.too_late_to_cancel'],
} satisfies StaffCall;
