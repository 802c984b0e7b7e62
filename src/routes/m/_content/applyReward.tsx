import { createFileRoute } from '@tanstack/react-router';
import { ApplyScreen } from '#src/features/promotions/apply-screen.tsx';
import { requireApplicant } from '#src/features/promotions/require-applicant.ts';

export const Route = createFileRoute('/m/_content/applyReward')({ beforeLoad: requireApplicant, component: Page });

function Page() {
  return <ApplyScreen id={Route.useSearch().id} />;
}
