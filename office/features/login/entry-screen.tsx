import { Container, Group, Paper } from '@mantine/core';
import type { ReactNode } from 'react';
import { BrandMark } from '#office/shared/layout/brand-mark.tsx';
import { Preferences } from '#office/shared/layout/preferences.tsx';

/** The frame of what is shown without a session. */
export const EntryScreen = ({ children }: { children: ReactNode }) => (
  <Container component="main" fluid mih="100dvh" py="md" bg="var(--office-page)">
    <Group maw={460} mx="auto" mt={{ sm: '8vh' }} mb="md" gap="xs" wrap="nowrap">
      <BrandMark />
      <Preferences />
    </Group>
    <Paper withBorder maw={460} mx="auto" p={{ base: 'md', xs: 'xl' }}>
      {children}
    </Paper>
  </Container>
);
