import { createFileRoute } from '@tanstack/react-router';
import { ImportScreen } from '#office/features/imports/import-screen.tsx';

export const Route = createFileRoute('/_staff/imports/$id')({
  component: function Import() {
    const { id } = Route.useParams();
    return <ImportScreen key={id} id={id} />;
  },
});
