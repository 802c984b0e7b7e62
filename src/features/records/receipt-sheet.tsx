import { useLingui } from '@lingui/react/macro';
import { useAtomValue } from 'jotai';
import type { Receipt } from '#contract/play/receipt.ts';
import { revealSeed, roundReceipt, type Round } from '#contract/play/records.ts';
import { send } from '#src/data/client.ts';
import { languageAtom } from '#src/data/context.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { formatMoment, replaceSavedCopy, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { ProofCheck } from '#src/widgets/fairness/proof-check.tsx';
import { code } from '#src/widgets/fairness/verdict.tsx';
import { ActionError, Caption, FactList, WhenLoaded, Stack } from '#src/widgets/layout/cards.tsx';

function Fairness({ id, receipt }: { id: string; receipt: Receipt }) {
  const { t } = useLingui();
  const action = useAction();
  const reveal = async () => replaceSavedCopy(roundReceipt, { id }, await send(revealSeed, { id }));
  return (
    <>
      <ProofCheck title={receipt.purchase ? t`Your ticket` : t`Fairness check`} proof={receipt.purchase ?? receipt}>
        <Caption>{t`This seed is still in use, so it is secret. Rotate it to reveal it; your next rounds get a new one.`}</Caption>
        <Button primary busy={action.busy} onClick={() => action.run(reveal)}>{t`Rotate the seed and check`}</Button>
        <ActionError of={action} />
      </ProofCheck>
      {receipt.purchase && (
        <Caption>{t`The numbers above were drawn for your ticket alone, such as its card or its jackpot chance.`}</Caption>
      )}
      {receipt.purchase && (
        <ProofCheck title={t`The draw`} proof={receipt}>
          <Caption>{t`The draw’s seed is revealed when the draw is made.`}</Caption>
        </ProofCheck>
      )}
    </>
  );
}

export function ReceiptSheet({ round: listed, onClose }: { round: Round; onClose: () => void }) {
  const { t } = useLingui();
  const language = useAtomValue(languageAtom).code;
  const state = useFreshResource(roundReceipt, { id: listed.id });
  const round = state.value?.round ?? listed;
  const withoutReceipt =
    round.status === 'cancelled'
      ? t`This round was cancelled, and its stake was returned.`
      : t`The game’s provider has no proof for this round.`;
  return (
    <Dialog variant="sheet" title={t`Round receipt`} onClose={onClose}>
      <Stack>
        <FactList
          rows={[
            [t`Game`, round.gameName],
            [t`Time`, formatMoment(round.startedAt)],
            [t`Stake`, formatCoins(round.stake)],
            [t`Return`, round.status === 'open' ? t`Waiting` : formatCoins(round.won)],
          ]}
        />
        <WhenLoaded state={state}>
          {({ providerRoundId, receipt }) => (
            <>
              <FactList
                rows={[
                  [t`Outcome`, receipt?.outcome[language] ?? receipt?.outcome.en ?? '–'],
                  [t`Round ID`, code(providerRoundId)],
                ]}
              />
              {receipt ? <Fairness id={round.id} receipt={receipt} /> : <Caption>{withoutReceipt}</Caption>}
            </>
          )}
        </WhenLoaded>
      </Stack>
    </Dialog>
  );
}
