import { createFileRoute } from '@tanstack/react-router';
import { requireRegistered } from '#src/domain/session/guards.ts';
import { InboxScreen } from '#src/features/inbox/inbox-screen.tsx';

export const Route = createFileRoute('/m/_account/webEmail')({ beforeLoad: requireRegistered, component: InboxScreen });
