import { redirect } from '@tanstack/react-router';
import * as v from 'valibot';
import { START_PATH } from '#contract/app-settings.ts';
import { isAppPath } from '#contract/links.ts';
import { lenient } from '#src/lib/search-params.ts';
import { knownSession } from './session.ts';

/** Where to go after logging in. */
export const AccessSearch = v.object({ redirect: lenient(v.pipe(v.string(), v.check(isAppPath))) });

export async function requireMember({ location }: { location: { href: string } }) {
  if (!(await knownSession())) throw redirect({ to: '/m/login', search: { redirect: location.href }, replace: true });
}

/** Guards run again whenever the session changes, so this is also what moves a visitor on after logging in. */
export async function requireVisitor({ search }: { search: v.InferOutput<typeof AccessSearch> }) {
  if (await knownSession()) throw redirect({ href: search.redirect ?? START_PATH, replace: true });
}
