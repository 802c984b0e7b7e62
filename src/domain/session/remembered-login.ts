import * as v from 'valibot';
import { sealedRecord } from '#src/platform/sealed-records.ts';

/** What fills the login form. It outlives a logout, and is never sent without a tap. */
export const rememberedLogin = sealedRecord(
  'login',
  v.object({ type: v.literal('username'), username: v.string(), password: v.string() }),
);
