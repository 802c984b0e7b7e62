import * as v from 'valibot';
import { NoInput } from '../core/fields.ts';
import { NewSubscription } from '../push/subscription-fields.ts';
import { STAFF_ROLES, staffRead, staffWrite, type StaffCall } from './staff-call.ts';

export const staffPushSettings = {
  ...staffRead,
  path: '/wps/staff/me/push',
  roles: STAFF_ROLES,
  background: true,
  input: NoInput,
  output: v.object({
    /** Empty when the site sends no notifications. */
    publicKey: v.string(),
    promotionsPerDay: v.number(),
    quietHours: v.object({ from: v.number(), until: v.number() }),
  }),
} satisfies StaffCall;

const ownDevice = { ...staffWrite, roles: ['admin', 'support'], logged: false, output: v.null() } as const;

/** This browser is then told of each chat that starts to wait, until its session is logged out. */
export const staffSubscribeToChats = {
  ...ownDevice,
  path: '/wps/staff/support/push/subscribe',
  background: true,
  input: NewSubscription,
} satisfies StaffCall;

export const staffUnsubscribeFromChats = {
  ...ownDevice,
  path: '/wps/staff/support/push/unsubscribe',
  input: NoInput,
} satisfies StaffCall;
