import * as v from 'valibot';
import { encryptedRecord } from '#src/platform/encrypted-records.ts';

const RememberedLogin = v.object({
  type: v.picklist(['username', 'sms']),
  /** For an `sms` login, this is the mobile number. */
  username: v.string(),
  password: v.string(),
  countryDialingCode: v.optional(v.string(), ''),
  /** The member has a passkey, so no password is saved. */
  hasPasskey: v.optional(v.boolean()),
});
export type RememberedLogin = v.InferOutput<typeof RememberedLogin>;

/** The saved values that prefill the login form. They survive a logout, and are never submitted automatically. */
export const rememberedLogin = encryptedRecord('login', RememberedLogin);
