import { createFileRoute } from '@tanstack/react-router';
import { redirectUnknown } from '#src/domain/route-aliases.ts';

export const Route = createFileRoute('/m/')({ beforeLoad: redirectUnknown });
