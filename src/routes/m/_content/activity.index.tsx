import { createFileRoute } from '@tanstack/react-router';
import { PromotionsScreen } from '#src/features/promotions/promotions-screen.tsx';

export const Route = createFileRoute('/m/_content/activity/')({ component: Page });

function Page() {
  const navigate = Route.useNavigate();
  return (
    <PromotionsScreen
      search={Route.useSearch()}
      onChange={(search) => void navigate({ search, replace: true, resetScroll: false })}
    />
  );
}
