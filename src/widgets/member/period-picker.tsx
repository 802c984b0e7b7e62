import calendar from 'icon:calendar-blank';
import { useLingui } from '@lingui/react/macro';
import { subDays } from 'date-fns/subDays';
import { useState } from 'react';
import { RECORD_DAYS } from '#contract/core/periods.ts';
import { formatDay, localDay } from '#src/domain/content/content-dates.ts';
import { refusal } from '#src/domain/failure-text.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { useForm } from '#src/domain/forms/use-form.ts';
import { usePeriod } from '#src/domain/member/use-period.ts';
import { brandDay } from '#src/domain/site/brand-time.ts';
import { siteNow } from '#src/platform/site-clock.ts';
import { Field } from '#src/ui/controls/field.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { FormLayout } from '../forms/form-layout.tsx';
import styles from '#src/widgets/layout/cards.module.css';
import { Chips } from '#src/widgets/layout/chips.tsx';

const daysAgo = (count: number) => formatDay(subDays(brandDay(siteNow()), count));

function DatesSheet({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const { period, setPeriod } = usePeriod();
  const [range] = useState(() => ({ min: daysAgo(RECORD_DAYS - 1), max: daysAgo(0) }));
  const invalid = refusalText(refusal('record.period_invalid'));
  const form = useForm({
    fields: ['from', 'to'],
    initial: { from: period.from ?? daysAgo(period.days - 1), to: period.to ?? range.max },
    validate: ({ from = '', to = '' }) => ({
      from: from < range.min || from > range.max ? invalid : undefined,
      to: to < from || to > range.max ? invalid : undefined,
    }),
    async submit({ from = '', to = '' }) {
      setPeriod({ from, to });
      onClose();
    },
  });
  return (
    <Dialog variant="sheet" title={t`Choose dates`} onClose={onClose}>
      <FormLayout form={form} action={t`Show`}>
        <div className={styles.dates}>
          <Field {...form.field('from')} {...range} type="date" label={t`From`} icon={calendar} required />
          <Field {...form.field('to')} {...range} type="date" label={t`To`} icon={calendar} required />
        </div>
      </FormLayout>
    </Dialog>
  );
}

export function PeriodPicker() {
  const { t } = useLingui();
  const { period, setPeriod } = usePeriod();
  const [choosing, setChoosing] = useState(false);
  const options: [number, string][] = [
    [1, t`Today`],
    [7, t`7 days`],
    [30, t`30 days`],
    [RECORD_DAYS, t`1 year`],
    [0, t`Dates`],
  ];
  return (
    <>
      <Chips
        label={t`Period`}
        options={options}
        value={period.days ?? 0}
        onChange={(days) => (days ? setPeriod({ days }) : setChoosing(true))}
      />
      {choosing && <DatesSheet onClose={() => setChoosing(false)} />}
    </>
  );
}

export const daysCovered = ({ from, to }: { from: string; to: string }) =>
  [...new Set([from, to])].map(localDay).join(' – ');
