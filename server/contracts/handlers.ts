import { and, eq, gt, isNull, or } from 'drizzle-orm';
import type { Handlers } from '../http/handlers.ts';
import { agentContracts } from './tables.ts';

export const contractHandlers = {
  async contractRequests(_, { db, now, member }) {
    const { memberId, status, expiresAt } = agentContracts;
    const offers = await db
      .select()
      .from(agentContracts)
      .where(and(eq(memberId, member.id), eq(status, 'offered'), or(isNull(expiresAt), gt(expiresAt, now()))));
    const offerOf = (wanted: typeof agentContracts.$inferSelect.kind) =>
      String(offers.find(({ kind }) => kind === wanted)?.id ?? '');
    return {
      dailysalreqtype: offerOf('salary'),
      divtypecompperiodreq: offerOf('dividend'),
      contracthoursalreq: offerOf('hourly'),
    };
  },
} satisfies Partial<Handlers>;
