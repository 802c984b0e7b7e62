import * as v from 'valibot';
import { savedRead } from '../core/call-kinds.ts';
import type { Call } from '../core/call.ts';
import { NoInput, tolerantList } from '../core/fields.ts';

export const ListedPasskey = v.object({
  id: v.string(),
  name: v.string(),
  /** It works at this host name, and at the site's addresses under it. */
  host: v.string(),
  createdAt: v.number(),
  lastUsedAt: v.nullable(v.number()),
});
export type ListedPasskey = v.InferOutput<typeof ListedPasskey>;

export const passkeyList = {
  ...savedRead,
  path: '/wps/passkey/list',
  flag: 'SECPRIV',
  input: NoInput,
  output: v.object({ passkeys: tolerantList(ListedPasskey) }),
} satisfies Call;
