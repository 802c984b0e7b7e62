import { useLingui } from '@lingui/react/macro';
import { Checkbox } from '@mantine/core';
import { staffPushSettings } from '#contract/staff/push.ts';
import { useRead } from '#office/shared/calls/use-call.ts';

interface PushFieldProps {
  audience: 'service' | 'marketing' | 'segment' | 'absent';
  checked: boolean;
  onChange: (checked: boolean) => void;
}

const clockHour = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** Adds a notification to a message, and says who gets it. `absent` is a segment of those who have stayed away. */
export function PushField({ audience, checked, onChange }: PushFieldProps) {
  const { t } = useLingui();
  const settings = useRead(staffPushSettings, {}).data;
  if (!settings?.publicKey) return null;
  const { promotionsPerDay: count, quietHours } = settings;
  const [from, until] = [clockHour(quietHours.from), clockHour(quietHours.until)];
  const rules = [
    t`It reaches only members who have chosen promotions, and each gets at most ${count} a day.`,
    from !== until && t`From ${from} to ${until} it waits.`,
  ];
  const isPrivate = t`It says that there is a message, and shows none of its text.`;
  const lines = {
    service: [isPrivate],
    marketing: [isPrivate, ...rules],
    segment: [t`It shows the title, unless that holds a number. Do not urge anyone to play.`, ...rules],
    absent: [t`Members who have stayed away are not called back with a notification.`],
  };
  return (
    <Checkbox
      name="push"
      label={t`Also send a push notification`}
      description={lines[audience].filter(Boolean).join(' ')}
      checked={checked}
      disabled={audience === 'absent'}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
