import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Stack, Tabs, Text, VisuallyHidden } from '@mantine/core';
import { Navigate, useNavigate } from '@tanstack/react-router';
import checkCircle from 'icon:check-circle';
import { useRef, type ComponentType } from 'react';
import { START_PATH } from '#contract/site/app-settings.ts';
import { staffSetup } from '#contract/staff/setup.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { Icon } from '#office/shared/icon.tsx';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { GamesStep } from './games-step.tsx';
import { PoliciesStep } from './policies-step.tsx';
import { ReadinessList } from './readiness-list.tsx';
import { RewardsStep } from './rewards-step.tsx';
import { firstOpenStep, isDone, STEP_NAMES, STEP_TITLES, type Setup, type StepName } from './steps.ts';

interface SetupScreenProps {
  step: StepName | undefined;
  /** The settings' own form, which the route hands in. */
  SettingsStep: ComponentType<{ tab: 'brand' | 'contacts'; onContinue: (hasChanged: boolean) => void }>;
}

const OWN_STEPS = { policies: PoliciesStep, games: GamesStep, rewards: RewardsStep, readiness: ReadinessList };

function Steps({ setup, step, SettingsStep }: SetupScreenProps & { setup: Setup; step: StepName }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const panel = useRef<HTMLDivElement>(null);
  const next = STEP_NAMES[STEP_NAMES.indexOf(step) + 1];
  const open = (chosen: StepName | undefined, reloadDocument = false) =>
    navigate({ to: '/setup', search: { step: chosen }, reloadDocument });

  async function goOn(hasChanged = false) {
    // The office's own name and logo come with its page.
    await open(next, hasChanged && step === 'brand');
    panel.current?.focus({ preventScroll: true });
  }

  function content() {
    if (step === 'brand' || step === 'contacts') {
      return <SettingsStep tab={step} onContinue={(hasChanged) => void goOn(hasChanged)} />;
    }
    const OwnStep = OWN_STEPS[step];
    const isStepDone = isDone(setup, step);
    return (
      <>
        <OwnStep setup={setup} />
        {next && (
          <Group justify="flex-end">
            <Button variant={isStepDone ? 'filled' : 'default'} onClick={() => void goOn()}>
              {isStepDone ? t`Continue` : t`Skip this step`}
            </Button>
          </Group>
        )}
      </>
    );
  }

  return (
    <Tabs
      variant="pills"
      activateTabWithKeyboard={false}
      value={step}
      onChange={(chosen) => chosen !== step && void open(STEP_NAMES.find((name) => name === chosen))}
    >
      <Tabs.List>
        {STEP_NAMES.map((name, index) => (
          <Tabs.Tab key={name} value={name} rightSection={isDone(setup, name) && <Icon svg={checkCircle} size={18} />}>
            {index + 1}. {t(STEP_TITLES[name])}
            {isDone(setup, name) && <VisuallyHidden> {t`Done`}</VisuallyHidden>}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel ref={panel} value={step} tabIndex={-1} pt="md" style={{ outline: 0 }}>
        <Stack>{content()}</Stack>
      </Tabs.Panel>
    </Tabs>
  );
}

export function SetupScreen({ step, SettingsStep }: SetupScreenProps) {
  const { t } = useLingui();
  const read = useRead(staffSetup, {});
  const toSite = read.data && (
    <Button
      component="a"
      href={`${read.data.publicUrl}${START_PATH}`}
      target="_blank"
      variant="default"
      size="xs"
    >{t`View the site`}</Button>
  );
  return (
    <Screen title={t`Setup`} actions={toSite}>
      <Text size="sm" c="dimmed">{t`Each step is saved by itself. You can leave at any point, and go on later.`}</Text>
      <ReadState read={read}>
        {(setup) => (
          <>
            {setup.isDemo && (
              <Alert>{t`The demo is on. Start the gateway with LANTERN_DEMO=0 to set up a site of your own.`}</Alert>
            )}
            {step ? (
              <Steps setup={setup} step={step} SettingsStep={SettingsStep} />
            ) : (
              !read.isFetching && <Navigate to="/setup" search={{ step: firstOpenStep(setup) }} replace />
            )}
          </>
        )}
      </ReadState>
    </Screen>
  );
}
