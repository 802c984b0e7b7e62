import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { RebateScreen } from '#src/features/rewards/rebate-screen.tsx';

export const Route = createFileRoute('/m/_account/member/manualRebate')({
  beforeLoad: requireRegistered,
  component: RebateScreen,
});
