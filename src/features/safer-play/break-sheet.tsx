import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { BREAK_DAYS, saferPlay, takeBreak, type Break } from '#contract/safer-play.ts';
import { send } from '#src/data/client.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { replaceCopy } from '#src/domain/member-data.ts';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { showToast } from '#src/ui/toast.tsx';
import { ActionError, Caption, Stack } from '#src/widgets/cards.tsx';
import { Chips } from '#src/widgets/chips.tsx';

type Days = (typeof BREAK_DAYS)[Break['kind']][number];

export function BreakSheet({ kind, title, onClose }: { kind: Break['kind']; title: string; onClose: () => void }) {
  const { t } = useLingui();
  const [days, setDays] = useState<Days>(BREAK_DAYS[kind][0]);
  const [understood, setUnderstood] = useState(false);
  const action = useAction();
  const names: Record<Days, string> = {
    1: t`24 hours`,
    7: t`7 days`,
    30: t`30 days`,
    42: t`6 weeks`,
    183: t`6 months`,
    365: t`1 year`,
    1826: t`5 years`,
  };
  async function start() {
    await replaceCopy(saferPlay, {}, await send(takeBreak, { days }));
    showToast(t`Your break has begun.`);
    onClose();
  }
  return (
    <Dialog variant="sheet" title={title} onClose={onClose}>
      <Stack>
        <Caption>{t`Games, top-ups and promotions stop at once. You can still log in, read your records and withdraw.`}</Caption>
        <Chips
          label={t`How long`}
          options={BREAK_DAYS[kind].map((count): [Days, string] => [count, names[count]])}
          value={days}
          onChange={setDays}
        />
        <Checkbox
          name="understood"
          checked={understood}
          onChange={setUnderstood}
        >{t`I understand that nobody can end it early, not even staff.`}</Checkbox>
        <ActionError of={action} />
        <Button
          primary
          wide
          disabled={!understood}
          busy={action.busy}
          onClick={() => action.run(start)}
        >{t`Start my break`}</Button>
      </Stack>
    </Dialog>
  );
}
