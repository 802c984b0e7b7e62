import { createFileRoute } from '@tanstack/react-router';
import { requireMember } from '#src/domain/session/guards.ts';
import { RoundsScreen } from '#src/features/records/rounds-screen.tsx';

export const Route = createFileRoute('/m/_account/gameRecord')({ beforeLoad: requireMember, component: RoundsScreen });
