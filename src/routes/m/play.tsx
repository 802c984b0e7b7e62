import { createFileRoute, redirect } from '@tanstack/react-router';
import { useAtomValue } from 'jotai';
import * as v from 'valibot';
import { text } from '#contract/fields.ts';
import { requireMember } from '#src/domain/session/guards.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { PlayScreen } from '#src/features/play/play-screen.tsx';

export const Route = createFileRoute('/m/play')({
  validateSearch: v.object({ nodeId: v.fallback(text(64), '') }),
  beforeLoad: (context) => {
    if (!context.search.nodeId) throw redirect({ to: '/m/home', replace: true });
    return requireMember(context);
  },
  component: Play,
});

function Play() {
  const { nodeId } = Route.useSearch();
  // A game is launched for one login, and must not outlive it when another tab changes the account.
  const session = useAtomValue(sessionAtom);
  return session && <PlayScreen key={nodeId + session.loginId} nodeId={nodeId} />;
}
