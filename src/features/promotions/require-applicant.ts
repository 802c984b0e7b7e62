import { redirect } from '@tanstack/react-router';
import { requireActualAccount } from '#src/domain/session/guards.ts';
import { knownSession } from '#src/domain/session/session.ts';

/** An application needs a promotion's id and an actual account. */
export async function requireApplicant({ search }: { search: { id?: string } }) {
  if (!search.id || !(await knownSession())) throw redirect({ href: '/m/activity', replace: true });
  await requireActualAccount();
}
