import { createFileRoute } from '@tanstack/react-router';
import { OverviewScreen } from '#office/features/overview/overview-screen.tsx';
import { SetupNotice } from '#office/features/setup/setup-notice.tsx';

export const Route = createFileRoute('/_staff/')({ component: () => <OverviewScreen notice={<SetupNotice />} /> });
