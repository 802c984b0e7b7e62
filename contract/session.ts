import * as v from 'valibot';
import type { Call } from './call.ts';
import { NoInput, text } from './fields.ts';

export const AccountType = { member: 0, agent: 1, seniorAgent: 2, trial: 4 } as const;

export const SessionGrant = v.object({
  token: v.string(),
  userName: v.string(),
  type: v.number(),
  firstTimeLogin: v.boolean(),
});
export type SessionGrant = v.InferOutput<typeof SessionGrant>;

export const login = {
  method: 'POST',
  path: '/wps/session/login',
  moduleId: 'COMM3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  input: v.object({
    username: text(254),
    password: v.pipe(v.string(), v.maxLength(2048)),
    type: v.optional(v.literal('username')),
    /** Asks for the longer session lifetime. */
    remember: v.optional(v.boolean(), false),
  }),
  output: SessionGrant,
  errors: ['login.wrong_credentials', 'login.account_disabled'],
} satisfies Call;

export const logout = {
  method: 'DELETE',
  path: '/wps/session/logout',
  moduleId: 'COMM3',
  access: 'member',
  cache: 'live',
  retry: 'never',
  alwaysOpen: true,
  input: NoInput,
  output: v.null(),
} satisfies Call;
