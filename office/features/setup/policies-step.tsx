import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Badge, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { MAX_OPERATOR_LENGTH, staffAddPolicies, staffApprovePolicy, type Policy } from '#contract/staff/setup.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { site } from '#office/shared/site.ts';
import { CHECK_TITLES } from './readiness-texts.ts';
import type { Setup } from './steps.ts';

const STATES = {
  missing: { title: msg`Not written yet`, colour: 'red' },
  hidden: { title: msg`Not published`, colour: 'red' },
  unreviewed: { title: msg`Unreviewed template`, colour: undefined },
  ready: { title: msg`Published`, colour: 'green' },
};

function PolicyCard({ policy: { tag, id, state } }: { policy: Policy }) {
  const { t } = useLingui();
  const approve = useWrite(staffApprovePolicy, { done: t`It is marked as reviewed.` });
  async function markReviewed() {
    const isSure = await confirm({
      title: t`Has the text been reviewed?`,
      text: t`Someone who knows the law where your members are should read it in each language. Members will no longer see the warning.`,
      action: t`Mark as reviewed`,
    });
    if (isSure) approve.mutate({ tag });
  }
  return (
    <Section
      title={t(CHECK_TITLES[tag])}
      actions={<Badge color={STATES[state].colour}>{t(STATES[state].title)}</Badge>}
    >
      {id && (
        <Group gap="xs">
          <ButtonLink to="/help/edit" search={{ id }} variant="default">{t`Read and edit`}</ButtonLink>
          {state === 'unreviewed' && (
            <Button
              variant="default"
              loading={approve.isPending}
              onClick={() => void markReviewed()}
            >{t`Mark as reviewed`}</Button>
          )}
        </Group>
      )}
    </Section>
  );
}

export function PoliciesStep({ setup }: { setup: Setup }) {
  const { t } = useLingui();
  const [operator, setOperator] = useState(site.name);
  const add = useWrite(staffAddPolicies, { done: t`The templates are published.`, showsFailure: true });
  return (
    <>
      <Text>{t`The templates are in Thai and English. A language model wrote them, and no lawyer has read them. Each tells members that it is unreviewed, until you mark it as reviewed.`}</Text>
      {!setup.done.policies && (
        <Section title={t`Start from the templates`}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              add.mutate({ operator });
            }}
          >
            <Stack gap="sm" align="flex-start">
              <TextInput
                label={t`Who runs the site`}
                description={t`The company or the person that the texts name.`}
                autoComplete="organization"
                maxLength={MAX_OPERATOR_LENGTH}
                w="min(100%, 28rem)"
                value={operator}
                onChange={({ target }) => setOperator(target.value)}
              />
              <FailureAlert error={add.error} />
              <Button type="submit" disabled={setup.isDemo} loading={add.isPending}>{t`Publish the templates`}</Button>
            </Stack>
          </form>
        </Section>
      )}
      {setup.policies.map((policy) => (
        <PolicyCard key={policy.tag} policy={policy} />
      ))}
    </>
  );
}
