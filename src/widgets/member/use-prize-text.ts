import { useLingui } from '@lingui/react/macro';
import type { TicketReward } from '#contract/rewards/rewards.ts';
import { useLocalize } from '#src/domain/content/use-localize.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';

/** Returns a function that says what a mission or a level gives: coins, a ticket or both. */
export function usePrizeText() {
  const { t } = useLingui();
  const localize = useLocalize();
  return ({ amount, ticket }: { amount: number; ticket?: TicketReward }) => {
    const [coins, name = ''] = [formatShortCoins(amount), localize(ticket?.title)];
    return [amount > 0 && t`${coins} coins`, ticket && t`Ticket: ${name}`].filter(Boolean).join(' + ');
  };
}
