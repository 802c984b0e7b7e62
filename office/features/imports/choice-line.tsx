import { useLingui } from '@lingui/react/macro';
import { CloseButton, Group, Text } from '@mantine/core';

export function ChoiceLine({ name, value, onRemove }: { name: string; value: string; onRemove: () => void }) {
  const { t } = useLingui();
  return (
    <Group gap="xs" wrap="nowrap">
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {name}: <b>{value}</b>
      </Text>
      <CloseButton aria-label={t`Remove: ${name}`} onClick={onRemove} />
    </Group>
  );
}
