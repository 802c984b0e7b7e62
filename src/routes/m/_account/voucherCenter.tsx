import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { DepositScreen } from '#src/features/cashier/deposit-screen.tsx';

export const Route = createFileRoute('/m/_account/voucherCenter')({
  beforeLoad: requireRegistered,
  component: DepositScreen,
});
