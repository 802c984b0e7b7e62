import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { ReferralScreen } from '#src/features/rewards/referral-screen.tsx';

export const Route = createFileRoute('/m/_account/referral')({
  beforeLoad: requireRegistered,
  component: ReferralScreen,
});
