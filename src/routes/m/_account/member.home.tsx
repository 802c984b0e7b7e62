import { createFileRoute } from '@tanstack/react-router';
import { requireMember } from '#src/domain/session/guards.ts';
import { MemberScreen } from '#src/features/member/member-screen.tsx';

export const Route = createFileRoute('/m/_account/member/home')({ beforeLoad: requireMember, component: MemberScreen });
