import { createFileRoute } from '@tanstack/react-router';
import { AnnouncementsScreen } from '#src/features/announcements/announcements-screen.tsx';

export const Route = createFileRoute('/m/_content/notice')({ component: Page });

function Page() {
  const navigate = Route.useNavigate();
  return (
    <AnnouncementsScreen
      index={Route.useSearch().index}
      onOpen={(index) => void navigate({ search: { index }, replace: true, resetScroll: false })}
    />
  );
}
