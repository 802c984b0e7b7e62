import { createFileRoute } from '@tanstack/react-router';
import { requireMember } from '#src/domain/session/guards.ts';
import { TransactionsScreen } from '#src/features/records/transactions-screen.tsx';

export const Route = createFileRoute('/m/_account/transaction/record')({
  beforeLoad: requireMember,
  component: TransactionsScreen,
});
