import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { SaferPlayScreen } from '#src/features/safer-play/safer-play-screen.tsx';

export const Route = createFileRoute('/m/_account/saferPlay')({
  beforeLoad: requireRegistered,
  component: SaferPlayScreen,
});
