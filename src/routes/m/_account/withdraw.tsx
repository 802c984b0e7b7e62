import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { WithdrawScreen } from '#src/features/cashier/withdraw-screen.tsx';

export const Route = createFileRoute('/m/_account/withdraw')({
  beforeLoad: requireRegistered,
  component: WithdrawScreen,
});
