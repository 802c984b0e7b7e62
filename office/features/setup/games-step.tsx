import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Group, Text } from '@mantine/core';
import type { OutputOf } from '#contract/core/call.ts';
import { staffAddStarter } from '#contract/staff/setup.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import type { Setup } from './steps.ts';

function Outcome({ games, articles, takenVendors }: OutputOf<typeof staffAddStarter>) {
  const { t } = useLingui();
  const codes = takenVendors.join(', ');
  return (
    <Alert color="green">
      {games + articles > 0
        ? t`Games added: ${games}. Help articles added: ${articles}.`
        : t`There was nothing to add.`}{' '}
      {codes &&
        t`The games of these vendors were left out, because yours with the same codes have another provider: ${codes}`}
    </Alert>
  );
}

export function GamesStep({ setup }: { setup: Setup }) {
  const { t } = useLingui();
  const add = useWrite(staffAddStarter, { showsFailure: true });
  return (
    <Section title={t`Games and help`}>
      <Text>{t`The bundled games and help articles become your own, to edit, close or delete. No demo accounts or history come with them, and nothing that you already have is changed.`}</Text>
      <FailureAlert error={add.error} />
      {add.data && <Outcome {...add.data} />}
      <Group gap="xs">
        <Button
          variant={setup.done.games ? 'default' : 'filled'}
          disabled={setup.isDemo}
          loading={add.isPending}
          onClick={() => add.mutate({})}
        >
          {t`Add the games and help`}
        </Button>
        {setup.done.games && <ButtonLink to="/games" variant="default">{t`See the games`}</ButtonLink>}
      </Group>
    </Section>
  );
}
