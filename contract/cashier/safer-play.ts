import * as v from 'valibot';
import { Amount } from '../core/amounts.ts';
import { repeatableWrite, savedRead } from '../core/call-kinds.ts';
import type { Call } from '../core/call.ts';
import { Money, NoInput, tolerantList } from '../core/fields.ts';

export const LIMIT_KINDS = ['deposit', 'loss'] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];

/** Each window ends now, and so moves with the clock. */
export const LIMIT_DAYS = { day: 1, week: 7, month: 30 } as const;
export const LIMIT_PERIODS = ['day', 'week', 'month'] as const;

export const REMINDER_MINUTES = [15, 30, 60, 120] as const;
export const BREAK_DAYS = { timeOut: [1, 7, 30, 42], exclusion: [183, 365, 1826] } as const;

/** Times are milliseconds since 1970. */
export const Break = v.object({ kind: v.picklist(['timeOut', 'exclusion']), until: v.number() });
export type Break = v.InferOutput<typeof Break>;

const limitName = { kind: v.picklist(LIMIT_KINDS), period: v.picklist(LIMIT_PERIODS) };

export const Limit = v.object({
  ...limitName,
  /** Null is no limit. */
  amount: v.nullable(Money),
  /** Topped up, or staked less returns, in the window. */
  used: Money,
  /** A raise or a removal, which takes effect 24 hours after it was requested. */
  pending: v.nullable(v.object({ amount: v.nullable(Money), from: v.number() })),
});
export type Limit = v.InferOutput<typeof Limit>;

const Settings = v.object({ limits: tolerantList(Limit), reminderMinutes: v.number(), break: v.nullable(Break) });

export const saferPlay = {
  ...savedRead,
  path: '/wps/saferPlay/settings',
  // A break also closes the games that play offline.
  savedAhead: true,
  input: NoInput,
  output: Settings,
} satisfies Call;

/** A lower limit applies at once. Sending the current amount cancels a pending raise. */
export const setLimit = {
  ...repeatableWrite,
  path: '/wps/saferPlay/limit',
  input: v.object({ ...limitName, amount: v.nullable(Amount) }),
  output: Settings,
} satisfies Call;

/** 0 turns the reality check off. */
export const setReminder = {
  ...repeatableWrite,
  path: '/wps/saferPlay/reminder',
  input: v.object({ minutes: v.picklist([0, ...REMINDER_MINUTES]) }),
  output: Settings,
} satisfies Call;

/** Nothing shortens a break: one that would end sooner than the present one changes nothing. */
export const takeBreak = {
  ...repeatableWrite,
  path: '/wps/saferPlay/break',
  input: v.object({ days: v.picklist([...BREAK_DAYS.timeOut, ...BREAK_DAYS.exclusion]) }),
  output: Settings,
} satisfies Call;

const PlaySession = v.object({
  /** 0 when the check is due, and null while there is no reminder or no play session. */
  dueInSeconds: v.nullable(v.number()),
  reminderMinutes: v.number(),
  playedSeconds: v.number(),
  staked: Money,
  won: Money,
});

export const realityCheck = {
  ...savedRead,
  path: '/wps/saferPlay/realityCheck',
  cache: 'live',
  background: true,
  input: NoInput,
  output: PlaySession,
} satisfies Call;

export const acknowledgeRealityCheck = {
  ...repeatableWrite,
  path: '/wps/saferPlay/realityCheck',
  input: NoInput,
  output: PlaySession,
} satisfies Call;
