import { createFileRoute } from '@tanstack/react-router';
import { requireMember } from '#src/domain/session/guards.ts';
import { needsMember } from '#src/features/game-list/list-search.ts';
import { HomeSearch, loadHome } from '#src/features/lobby/home-data.ts';
import { HomeScreen } from '#src/features/lobby/home-screen.tsx';

export const Route = createFileRoute('/m/_lobby/home')({
  // Nearly every visit starts here, so it is not worth a second round trip.
  codeSplitGroupings: [],
  validateSearch: HomeSearch,
  beforeLoad: (context) => (needsMember(context.search.category ?? '', {}) ? requireMember(context) : undefined),
  loaderDeps: ({ search }) => ({ category: search.category }),
  loader: ({ deps }) => loadHome(deps.category),
  component: Home,
});

function Home() {
  return <HomeScreen category={Route.useSearch().category} />;
}
