import { staffSettings } from '#contract/staff/settings.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { SettingsForm } from './settings-form.tsx';
import type { TabName } from './tab-names.ts';

/** One tab of the settings, as a step of the setup. */
export function SettingsStep({ tab, onContinue }: { tab: TabName; onContinue: (hasChanged: boolean) => void }) {
  const read = useRead(staffSettings, {});
  return (
    <ReadState read={read}>
      {(site) => <SettingsForm key={tab} tab={tab} site={site} readAgain={read.refetch} onContinue={onContinue} />}
    </ReadState>
  );
}
