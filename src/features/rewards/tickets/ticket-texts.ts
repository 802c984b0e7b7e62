import { t } from '@lingui/core/macro';
import type { TicketSource } from '#contract/rewards/ticket-terms.ts';
import type { Ticket, TicketState } from '#contract/rewards/tickets.ts';
import { formatMoment } from '#src/domain/member/fresh-data.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { siteNow } from '#src/platform/site-clock.ts';

/** A saved copy may list a ticket as unused after it has expired. */
export const currentState = ({ state, expiresAt }: Ticket): TicketState =>
  state === 'unused' && expiresAt !== null && expiresAt <= siteNow() ? 'expired' : state;

/** What the ticket paid, or else what it can pay. */
export function worthText({ amount, prizes }: Ticket) {
  const amounts = amount === null ? prizes.map((prize) => prize.amount) : [amount];
  const coins = [...new Set([Math.min(...amounts), Math.max(...amounts)])].map(formatShortCoins).join('–');
  return t`${coins} coins`;
}

export function timeText(ticket: Ticket) {
  const moment = ticket.usedAt ?? ticket.expiresAt;
  if (moment === null) return t`Does not expire`;
  const time = formatMoment(moment);
  return { unused: t`Use by ${time}`, used: t`Used ${time}`, expired: t`Expired ${time}` }[currentState(ticket)];
}

export function sourceText({ source }: Ticket) {
  const texts: Partial<Record<string, string>> = {
    promotion: t`From a promotion`,
    mission: t`From a mission`,
    level: t`From a VIP level`,
    staff: t`From our staff`,
    code: t`From a code`,
  } satisfies Record<TicketSource, string>;
  return texts[source];
}
