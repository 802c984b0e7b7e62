import { useLingui } from '@lingui/react/macro';
import { Alert, Group } from '@mantine/core';
import { staffSetup } from '#contract/staff/setup.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ButtonLink } from '#office/shared/links.tsx';
import { useMayCall } from '#office/shared/session.ts';
import { countToDo, firstOpenStep, STEP_TITLES } from './steps.ts';

/** Leads an admin back to the setup, for as long as the readiness list has anything to do. */
export function SetupNotice() {
  const { t } = useLingui();
  const { data: setup } = useRead(staffSetup, {}, { enabled: useMayCall()(staffSetup) });
  const count = setup && !setup.isDemo ? countToDo(setup) : 0;
  if (!setup || count === 0) return null;
  // The name and the amounts may stay as they are.
  const { contacts, policies, games } = setup.done;
  const step = contacts && policies && games ? 'readiness' : firstOpenStep(setup);
  const title = t(STEP_TITLES[step]);
  return (
    <Alert>
      <Group justify="space-between">
        {step === 'readiness'
          ? t`To do on the readiness list: ${count}`
          : t`The site is not set up yet. The next step is: ${title}`}
        <ButtonLink to="/setup" search={{ step }} size="xs">{t`Go on with the setup`}</ButtonLink>
      </Group>
    </Alert>
  );
}
