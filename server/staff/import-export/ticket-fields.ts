import { MINOR_UNITS_PER_COIN } from '#contract/core/fields.ts';
import { isTicketCode, normalizeTicketCode } from '#contract/rewards/ticket-code.ts';
import { MAX_PRIZES, MAX_VALID_DAYS, MAX_WEIGHT } from '#contract/rewards/ticket-limits.ts';
import type { TicketPrize } from '#contract/rewards/ticket-terms.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Wording } from '#server/platform/wording.ts';
import { ticketTypes } from '#server/rewards/tickets/tables.ts';
import { refuseCell, type CellType } from './cell-type.ts';
import type { Row } from './kind.ts';
import { coins } from './number-cells.ts';

export const ticketCode: CellType = {
  read(cell) {
    const code = normalizeTicketCode(cell);
    if (!isTicketCode(code))
      refuseCell((i18n) => i18n._('expected 4 to 32 English letters or digits, besides spaces and dashes'));
    return code;
  },
  write: (code: string) => code,
};

/** Prizes in coins, separated by bars or line breaks. `50:30` gives 50 coins a weight of 30, and `50` a weight of 1. */
export const weightedPrizes: CellType = {
  read(cell, context): TicketPrize[] {
    const parts = cell.split(/\s*[|;\n]\s*/).filter(Boolean);
    if (parts.length > MAX_PRIZES) refuseCell((i18n) => i18n._('expected at most {max} prizes', { max: MAX_PRIZES }));
    return parts.map((part) => {
      const [, amountText, weightText = '1'] = /^([^:]+?)(?:\s*:\s*(\d+))?$/.exec(part) ?? [];
      const [amount, weight] = [amountText ? Number(coins.read(amountText, context)) : 0, Number(weightText)];
      if (amount > 0 && weight >= 1 && weight <= MAX_WEIGHT) return { amount, weight };
      return refuseCell((i18n) =>
        i18n._('expected coins above 0 with weights from 1 to {max}, such as 20:70|100:30', { max: MAX_WEIGHT }),
      );
    });
  },
  // A lone `50:1` would look like a time to a spreadsheet.
  write: (prizes: TicketPrize[]) =>
    prizes.map(({ amount, weight }) => `${amount / MINOR_UNITS_PER_COIN}${weight > 1 ? `:${weight}` : ''}`),
};

export function ticketTypeProblem(row: Row): Wording | undefined {
  const { kind, prizes, validDays } = row as typeof ticketTypes.$inferSelect;
  if (kind === 'coins' && prizes.length !== 1) return (i18n) => i18n._('a ticket of the kind coins has one prize');
  if (kind !== 'coins' && prizes.length < 2)
    return (i18n) => i18n._('a ticket of the kind {kind} has at least two prizes', { kind });
  const isValidPeriod = validDays === null || (validDays >= 1 && validDays <= MAX_VALID_DAYS);
  return isValidPeriod
    ? undefined
    : (i18n) =>
        i18n._('validDays is from 1 to {max}, or empty for a ticket that never expires', { max: MAX_VALID_DAYS });
}

/** Returns a function that checks that a row's ticket, if it has one, is of a known type. */
export async function ticketChecker(db: Db) {
  const known = new Set<unknown>((await db.select().from(ticketTypes)).map(({ id }) => id));
  return ({ ticketType }: Row): Wording | undefined =>
    ticketType && !known.has(ticketType)
      ? (i18n) => i18n._('there is no ticket type "{id}": import the ticket types first', { id: ticketType as string })
      : undefined;
}
