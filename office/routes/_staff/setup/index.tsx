import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { SettingsStep } from '#office/features/settings/settings-step.tsx';
import { SetupScreen } from '#office/features/setup/setup-screen.tsx';
import { STEP_NAMES } from '#office/features/setup/steps.ts';
import { filter } from '#office/shared/lists/search-params.ts';

export const Route = createFileRoute('/_staff/setup/')({
  validateSearch: v.object({ step: filter(v.picklist(STEP_NAMES)) }),
  component: SetupRoute,
});

function SetupRoute() {
  return <SetupScreen step={Route.useSearch().step} SettingsStep={SettingsStep} />;
}
