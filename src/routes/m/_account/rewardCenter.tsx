import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { RewardsScreen } from '#src/features/rewards/rewards-screen.tsx';

export const Route = createFileRoute('/m/_account/rewardCenter')({
  beforeLoad: requireRegistered,
  component: RewardsScreen,
});
