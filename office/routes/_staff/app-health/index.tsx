import { createFileRoute } from '@tanstack/react-router';
import { AppHealthScreen } from '#office/features/app-health/app-health-screen.tsx';
import { AppHealthSearch } from '#office/features/app-health/search.ts';

export const Route = createFileRoute('/_staff/app-health/')({ validateSearch: AppHealthSearch, component: AppHealth });

function AppHealth() {
  const navigate = Route.useNavigate();
  return (
    <AppHealthScreen
      search={Route.useSearch()}
      onChange={(search) => void navigate({ search, replace: true, resetScroll: false })}
    />
  );
}
