import { useLingui } from '@lingui/react/macro';
import { Alert, Box, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { WORDMARK_RATIO } from '#contract/site/app-settings.ts';
import { COLOUR, staffPreviewColours, type Palette } from '#contract/staff/settings.ts';
import { useRead } from '#office/shared/calls/use-call.ts';
import { ReadState } from '#office/shared/layout/read-state.tsx';

interface Brand {
  name: string;
  logo: string;
}

function Sample({ title, palette, name, logo }: Brand & { title: string; palette: Palette }) {
  const { t } = useLingui();
  const [isWordmark, setWordmark] = useState(false);
  return (
    <Stack
      component="figure"
      aria-label={title}
      m={0}
      p="md"
      gap="sm"
      bdrs="md"
      bd="1px solid var(--mantine-color-default-border)"
      bg={palette.page}
      c={palette.text}
    >
      <Group gap="xs" wrap="nowrap">
        <img
          src={logo}
          width={isWordmark ? 140 : 32}
          height={32}
          alt=""
          style={{ objectFit: 'contain', objectPosition: 'left', minWidth: 32 }}
          onLoad={({ currentTarget: image }) => setWordmark(image.naturalWidth >= image.naturalHeight * WORDMARK_RATIO)}
        />
        <Text fw={600} flex={1} truncate>
          {!isWordmark && name}
        </Text>
        <Box
          px="md"
          py={6}
          bdrs="xl"
          fz="sm"
          fw={600}
          flex="none"
          bg={palette.button}
          c={palette.buttonText}
        >{t`Log in`}</Box>
      </Group>
      <Box p="sm" bdrs="md" bg={palette.card}>
        <Text fw={600}>{title}</Text>
        <Text size="sm" c={palette.mutedText}>{t`This is how quieter text looks.`}</Text>
        <Text size="sm" fw={600} c={palette.accentText}>{t`This is how a link looks.`}</Text>
      </Box>
    </Stack>
  );
}

function useColour(typed: unknown) {
  const [colour] = useDebouncedValue(typeof typed === 'string' && COLOUR.test(typed) ? typed : undefined, 200);
  return colour;
}

/** Shows the brand as it is typed, in the colours that the gateway would work out from it. */
export function ColourPreview({ accent, background, ...brand }: Brand & { accent: unknown; background: unknown }) {
  const { t } = useLingui();
  const colours = { accent: useColour(accent), background: useColour(background) };
  const preview = useRead(staffPreviewColours, colours, { keepsPrevious: true });
  return (
    <ReadState read={preview}>
      {({ dark, light, isBackgroundTooLight }) => (
        <>
          {isBackgroundTooLight && (
            <Alert color="red">{t`The preview leaves out the background, which is too light.`}</Alert>
          )}
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <Sample title={t`The dark theme`} palette={dark} {...brand} />
            <Sample title={t`The light theme`} palette={light} {...brand} />
          </SimpleGrid>
        </>
      )}
    </ReadState>
  );
}
