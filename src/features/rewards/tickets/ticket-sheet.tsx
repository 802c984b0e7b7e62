import { useLingui } from '@lingui/react/macro';
import { useRef, type MouseEvent } from 'react';
import type { Ticket } from '#contract/rewards/tickets.ts';
import { formatShortCoins } from '#src/domain/preferences/numbers.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { DOUBLE_TAP_MS } from '#src/ui/navigation/double-tap.ts';
import { NightSky } from '#src/ui/night-sky.tsx';
import { ActionError, Caption, Stack } from '#src/widgets/layout/cards.tsx';
import { CoinPile } from './coin-pile.tsx';
import { Odds } from './odds.tsx';
import { PrizeWheel } from './prize-wheel.tsx';
import { RedEnvelope } from './red-envelope.tsx';
import { TicketProof } from './ticket-proof.tsx';
import { currentState, sourceText, timeText, worthText } from './ticket-texts.ts';
import styles from './tickets.module.css';
import { useTicketTurn } from './use-ticket-turn.ts';

const PICTURES = { coins: CoinPile, wheel: PrizeWheel, envelope: RedEnvelope };

export function TicketSheet({ ticket: opened, onClose }: { ticket: Ticket; onClose: () => void }) {
  const { t } = useLingui();
  const { ticket, action, start, isRevealing, endReveal, wasUsedEarlier } = useTicketTurn(opened);
  // The texts keep to the unused ticket until the picture has shown the result.
  const shown = isRevealing ? opened : ticket;
  const state = currentState(shown);
  const coins = formatShortCoins(shown.amount ?? 0);
  const Picture = PICTURES[ticket.kind];
  const verbs = { coins: t`Collect`, wheel: t`Spin the wheel`, envelope: t`Open the envelope` };
  const headlines = {
    unused: worthText(shown),
    used: t`You received ${coins} coins`,
    expired: t`This ticket has expired`,
  };
  const mayHaveBeenUsed = action.error && !action.failureCode;

  // The result can arrive between the two taps of a double tap, whose second must not close it unseen.
  const startedAt = useRef(0);
  function press({ timeStamp }: MouseEvent) {
    if (state === 'unused') {
      startedAt.current = timeStamp;
      start();
    } else if (timeStamp - startedAt.current > DOUBLE_TAP_MS) onClose();
  }

  return (
    <Dialog variant="sheet" title={ticket.title} onClose={onClose}>
      <Stack>
        <NightSky className={styles.stage}>
          <Picture ticket={ticket} isRevealing={isRevealing} onRevealed={endReveal} />
        </NightSky>
        <div className={styles.summary}>
          <output>
            <b>{headlines[state]}</b> {wasUsedEarlier && t`This ticket had already been used.`}
          </output>
          <Caption>{[sourceText(shown), timeText(shown)].filter(Boolean).join(' · ')}</Caption>
        </div>
        {/* One button serves both steps, so that it keeps the focus. */}
        <Button primary={state === 'unused'} wide busy={action.busy || isRevealing} onClick={press}>
          {state === 'unused' ? verbs[ticket.kind] : t`Done`}
        </Button>
        <ActionError of={action} />
        {mayHaveBeenUsed && (
          <Caption>{t`It is safe to try again. If the ticket was used, you will see its result, and it pays only once.`}</Caption>
        )}
        {shown.proof && <Odds ticket={shown} />}
        {shown.proof && <TicketProof ticket={shown} proof={shown.proof} promised={opened} />}
      </Stack>
    </Dialog>
  );
}
