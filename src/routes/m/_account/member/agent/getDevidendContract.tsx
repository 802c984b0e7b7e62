import { createFileRoute } from '@tanstack/react-router';
import { requireAgent } from '#src/domain/session/guards.ts';
import { DividendScreen } from '#src/features/agent/contract-screens.tsx';

export const Route = createFileRoute('/m/_account/member/agent/getDevidendContract')({
  beforeLoad: requireAgent,
  component: DividendScreen,
});
