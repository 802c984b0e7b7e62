import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { SecurityScreen } from '#src/features/security/security-screen.tsx';

export const Route = createFileRoute('/m/_account/securityCenter')({
  beforeLoad: requireRegistered,
  component: SecurityScreen,
});
