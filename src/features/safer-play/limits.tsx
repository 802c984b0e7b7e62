import { useLingui } from '@lingui/react/macro';
import caret from 'icon:caret-right';
import { useState } from 'react';
import { readAmount } from '#contract/amounts.ts';
import { saferPlay, setLimit, type Limit } from '#contract/safer-play.ts';
import { send } from '#src/data/client.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { formatMoment, replaceCopy } from '#src/domain/member-data.ts';
import { formatCoins } from '#src/lib/format.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { showToast } from '#src/ui/toast.tsx';
import { AmountField, amountProblem } from '#src/widgets/amount-field.tsx';
import { Caption, Card, Line, Lines } from '#src/widgets/cards.tsx';
import { FormFrame } from '#src/widgets/form-frame.tsx';

function LimitSheet({
  limit: { kind, period, amount },
  title,
  onClose,
}: {
  limit: Limit;
  title: string;
  onClose: () => void;
}) {
  const { t } = useLingui();
  const [initial] = useState({ amount: amount === null ? '' : formatCoins(amount) });
  const form = useForm({
    initial,
    validate: (values) => ({ amount: values.amount?.trim() ? amountProblem(values.amount) : undefined }),
    async submit(values) {
      const settings = await send(setLimit, { kind, period, amount: readAmount(values.amount ?? '') ?? null });
      await replaceCopy(saferPlay, {}, settings);
      const waits = settings.limits.some((limit) => limit.kind === kind && limit.period === period && limit.pending);
      showToast(waits ? t`Saved. A raise waits 24 hours.` : t`Saved. It applies now.`);
      onClose();
    },
  });
  return (
    <Dialog takesTyping variant="sheet" title={title} onClose={onClose}>
      <FormFrame form={form} action={t`Save`}>
        <Caption>{t`A lower limit applies at once. Raising or removing one takes 24 hours.`}</Caption>
        <AmountField
          {...form.field('amount')}
          label={t`Amount`}
          hint={t`Leave it empty for no limit.`}
          data-autofocus
        />
      </FormFrame>
    </Dialog>
  );
}

function LimitLine({ limit, title }: { limit: Limit; title: string }) {
  const { t } = useLingui();
  const [editing, setEditing] = useState(false);
  const name = { day: t`24 hours`, week: t`7 days`, month: t`30 days` }[limit.period];
  const spell = (amount: number | null) => (amount === null ? t`No limit` : formatCoins(amount));
  const used = formatCoins(Math.max(0, limit.used));
  const [next, from] = limit.pending ? [spell(limit.pending.amount), formatMoment(limit.pending.from)] : ['', ''];
  return (
    <li>
      <button type="button" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        <Line
          title={name}
          note={
            <>
              {t`${used} so far`}
              {limit.pending && (
                <>
                  <br />
                  {t`${next} from ${from}`}
                </>
              )}
            </>
          }
          value={spell(limit.amount)}
        >
          <Icon svg={caret} size={16} />
        </Line>
      </button>
      {editing && <LimitSheet limit={limit} title={`${title} · ${name}`} onClose={() => setEditing(false)} />}
    </li>
  );
}

export const Limits = ({ title, note, limits }: { title: string; note: string; limits: Limit[] }) => (
  <Card title={title} note={note}>
    <Lines>
      {limits.map((limit) => (
        <LimitLine key={limit.period} limit={limit} title={title} />
      ))}
    </Lines>
  </Card>
);
