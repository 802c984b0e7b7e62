import * as v from 'valibot';
import type { Call } from './call.ts';
import { NoInput, text } from './fields.ts';
import { SessionGrant } from './session.ts';

export const REGISTER_METHODS = ['APP', 'WEBCLIP', 'PWA', 'H5'] as const;
export type RegisterMethod = (typeof REGISTER_METHODS)[number];

const Password = v.pipe(v.string(), v.maxLength(2048));

export const register = {
  method: 'PUT',
  path: '/wps/member/register',
  moduleId: 'REG3',
  access: 'public',
  cache: 'live',
  retry: 'never',
  input: v.object({
    username: text(254),
    password: Password,
    confirmPassword: Password,
    registerMethod: v.optional(v.picklist(REGISTER_METHODS), 'H5'),
    affiliateCode: v.optional(text(32), ''),
  }),
  output: SessionGrant,
  errors: [
    'register.username_invalid',
    'register.username_taken',
    'register.password_length',
    'register.password_common',
    'register.password_mismatch',
  ],
} satisfies Call;

export const memberInfo = {
  method: 'GET',
  path: '/wps/member/info',
  moduleId: 'COMM3',
  access: 'member',
  cache: 'member',
  retry: 'safe',
  input: NoInput,
  output: v.object({
    id: v.string(),
    account: v.string(),
    nickname: v.string(),
    type: v.number(),
    registerMethod: v.picklist(REGISTER_METHODS),
  }),
} satisfies Call;
