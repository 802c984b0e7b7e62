import { createFileRoute } from '@tanstack/react-router';
import { isListName, type ListName } from '#src/domain/game-lists.ts';
import { redirectUnknown } from '#src/domain/route-aliases.ts';
import { ListSearch, loadList } from '#src/features/game-list/list-query.ts';
import { ListScreen } from '#src/features/game-list/list-screen.tsx';

export const Route = createFileRoute('/m/_lobby/$list')({
  // `beforeLoad` turns every other name away.
  params: { parse: ({ list }) => ({ list: list as ListName }), stringify: (params) => params },
  validateSearch: ListSearch,
  beforeLoad: ({ params, location }) => {
    if (!isListName(params.list)) redirectUnknown({ location });
  },
  loaderDeps: ({ search }) => search,
  loader: ({ params, deps }) => loadList(params.list, deps),
  component: List,
});

function List() {
  const { list } = Route.useParams();
  const navigate = Route.useNavigate();
  return (
    <ListScreen
      key={list}
      list={list}
      filters={Route.useSearch()}
      onChange={(change) => void navigate({ search: (filters) => ({ ...filters, ...change }), replace: true })}
    />
  );
}
