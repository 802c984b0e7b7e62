import { createFileRoute } from '@tanstack/react-router';
import { requireAgent } from '#src/domain/session/guards.ts';
import { AgentScreen } from '#src/features/agent/agent-screen.tsx';

export const Route = createFileRoute('/m/_account/agent/home')({ beforeLoad: requireAgent, component: AgentScreen });
