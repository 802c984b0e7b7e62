import { useLingui } from '@lingui/react/macro';
import { Badge, Group, Paper, Stack, Text } from '@mantine/core';
import { ERASED_TEXT, type AuditEntry } from '#contract/staff/audit.ts';
import { refusalText } from '#office/shared/calls/failure-text.ts';
import { TextLink } from '#office/shared/links.tsx';
import { formatTime } from '#office/shared/times.ts';
import { Changes } from './changes.tsx';
import { fieldName } from '#office/shared/field-names.ts';
import { fieldsOf, valueText } from './logged-values.ts';
import { actorName, callName, commandName } from './names.ts';

/** These tell a reader nothing, or are shown in another way. */
const HIDDEN_ARGUMENTS = new Set([
  'memberId',
  'memberIds',
  'version',
  'idempotencyKey',
  'language',
  'before',
  'after',
  'cursor',
  'seenId',
]);
/** These hold what a change was to be. */
const CHANGES = new Set(['values', 'changes', 'nodeIds', 'isOn']);

function Members({ entry: { members, memberCount } }: { entry: AuditEntry }) {
  const { t } = useLingui();
  const more = memberCount - members.length;
  return (
    <Group gap="0 12px" fz="sm">
      <Text inherit c="dimmed">{t`About`}</Text>
      {members.map(({ id, username }) => (
        <TextLink key={id} to="/members/$memberId" params={{ memberId: id }} py={2}>
          {username ?? t`A closed account`}
        </TextLink>
      ))}
      {more > 0 && t`and ${more} more`}
    </Group>
  );
}

function Arguments({ entry }: { entry: AuditEntry }) {
  const after = fieldsOf(entry.action, entry.after);
  // What was sent for a field that changed is in the table of changes.
  const isChange = (name: string) => name in after || (CHANGES.has(name) && entry.after !== null);
  const shown = Object.entries(fieldsOf(entry.action, entry.arguments)).filter(
    ([name]) => !HIDDEN_ARGUMENTS.has(name) && !isChange(name),
  );
  if (shown.length === 0) return null;
  return (
    <Group gap="0 16px">
      {shown.map(([name, value]) => (
        <Text key={name} size="sm">
          <Text span inherit c="dimmed">
            {fieldName(name)}:
          </Text>{' '}
          <bdi>{valueText(name, value)}</bdi>
        </Text>
      ))}
    </Group>
  );
}

export function LogEntry({ entry }: { entry: AuditEntry }) {
  const { t } = useLingui();
  const { at, actor, action, isCommand, isRead, refusal } = entry;
  const cause = refusal && (refusalText(refusal.code) ?? (refusal.message === ERASED_TEXT ? '' : refusal.message));
  return (
    <Paper component="li" display="block" withBorder px="md" py="xs" style={{ overflowWrap: 'anywhere' }}>
      <Stack gap={4}>
        <Group justify="space-between" gap="0 16px">
          <Group gap="0 8px">
            <Text fw={600}>{isCommand ? commandName(action) : callName(action)}</Text>
            {isRead && <Badge color="gray">{t`Viewed`}</Badge>}
            {refusal && <Badge color="red">{t`Refused`}</Badge>}
          </Group>
          <Text size="sm">
            <bdi>{actorName(actor)}</bdi>{' '}
            <Text component="time" dateTime={at} inherit c="dimmed" ms="xs">
              {formatTime(at)}
            </Text>
          </Text>
        </Group>
        {entry.memberCount > 0 && <Members entry={entry} />}
        <Arguments entry={entry} />
        {cause && (
          <Text size="sm" c="var(--mantine-color-error)">
            {cause}
          </Text>
        )}
        <Changes entry={entry} />
      </Stack>
    </Paper>
  );
}
