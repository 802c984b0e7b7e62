import { createFileRoute } from '@tanstack/react-router';
import { requireAgent } from '#src/domain/session/guards.ts';
import { HourlyScreen } from '#src/features/agent/contract-screens.tsx';

export const Route = createFileRoute('/m/_account/member/agent/getHourContract')({
  beforeLoad: requireAgent,
  component: HourlyScreen,
});
