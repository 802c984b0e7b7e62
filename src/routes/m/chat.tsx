import { createFileRoute } from '@tanstack/react-router';
import { requireMember } from '#src/domain/session/guards.ts';
import { ChatScreen } from '#src/features/customer-service/chat-screen.tsx';

export const Route = createFileRoute('/m/chat')({ beforeLoad: requireMember, component: ChatScreen });
