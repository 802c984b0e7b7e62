import { createFileRoute, redirect } from '@tanstack/react-router';
import * as v from 'valibot';
import { text } from '#contract/fields.ts';
import { requireMember } from '#src/domain/session/guards.ts';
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
  return <PlayScreen key={nodeId} nodeId={nodeId} />;
}
