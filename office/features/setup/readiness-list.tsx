import { useLingui } from '@lingui/react/macro';
import { Badge, Group, Stack, Text } from '@mantine/core';
import type { CheckName, ReadinessCheck } from '#contract/staff/setup.ts';
import { Section } from '#office/shared/layout/section.tsx';
import { TextLink } from '#office/shared/links.tsx';
import { adviceOn, CHECK_TITLES } from './readiness-texts.ts';
import { countToDo, type Setup, type StepName } from './steps.ts';

const STEP_OF: Partial<Record<CheckName, StepName>> = {
  games: 'games',
  terms: 'policies',
  privacy: 'policies',
  contacts: 'contacts',
};

/** The advice is a link where the office can mend the problem. */
function Advice({ check }: { check: ReadinessCheck }) {
  const [advice, step] = [adviceOn(check), STEP_OF[check.name]];
  if (check.problem === 'switched-off')
    return (
      <TextLink to="/settings" search={{ tab: 'features' }}>
        {advice}
      </TextLink>
    );
  return check.problem && step ? (
    <TextLink to="/setup" search={{ step }}>
      {advice}
    </TextLink>
  ) : (
    advice
  );
}

export function ReadinessList({ setup }: { setup: Setup }) {
  const { t } = useLingui();
  const count = countToDo(setup);
  return (
    <Section title={count > 0 ? t`To do on the readiness list: ${count}` : t`The site is ready`}>
      <Stack component="ul" m={0} p={0} gap="sm" style={{ listStyle: 'none', overflowWrap: 'anywhere' }}>
        {setup.readiness.map((check) => (
          <li key={check.name}>
            <Group gap="xs">
              <Text fw={600}>{t(CHECK_TITLES[check.name])}</Text>
              <Badge color={check.problem ? 'red' : 'green'}>{check.problem ? t`To do` : t`Done`}</Badge>
            </Group>
            <Text size="sm">
              <Advice check={check} />
            </Text>
          </li>
        ))}
      </Stack>
      <Text
        size="sm"
        c="dimmed"
      >{t`Addresses and outside services are set on the server, and need a restart. There, “lantern doctor” prints this list.`}</Text>
    </Section>
  );
}
