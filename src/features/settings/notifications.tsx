import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import type { PushSettings } from '#contract/push/push.ts';
import { PUSH_TOPICS, type PushTopic } from '#contract/push/topics.ts';
import { asFailure, failureText } from '#src/domain/failure-text.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { turnOffPush } from '#src/domain/push/this-device.ts';
import { chooseTopic, usePush } from '#src/domain/push/use-push.ts';
import { Checkbox } from '#src/ui/controls/checkbox.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { Note } from '#src/ui/note.tsx';
import { ActionError } from '#src/widgets/layout/cards.tsx';
import { SkeletonOrError } from '#src/widgets/states/skeleton-or-error.tsx';
import styles from './settings-screen.module.css';

const clockHour = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** It shows the choice at once, and takes it back if the gateway does not get it. */
function Topic({ topic, isOn, label }: { topic: PushTopic; isOn: boolean; label: string }) {
  const [chosen, setChosen] = useState<boolean>();
  async function choose(choice: boolean) {
    if (chosen !== undefined) return;
    setChosen(choice);
    await chooseTopic(topic, choice).catch((error: unknown) => showToast(failureText(asFailure(error)), 'error'));
    setChosen(undefined);
  }
  return (
    <Checkbox name={topic} checked={chosen ?? isOn} onChange={(choice) => void choose(choice)}>
      {label}
    </Checkbox>
  );
}

function Topics({ topics, promotionsPerDay: count, quietHours }: PushSettings) {
  const { t } = useLingui();
  const [from, until] = [clockHour(quietHours.from), clockHour(quietHours.until)];
  const labels = {
    replies: t`Replies from support`,
    applications: t`Application results`,
    draws: t`Draws and raffles that I entered`,
    promotions: t`Promotions`,
  };
  return (
    <div className={styles.card}>
      {PUSH_TOPICS.map((topic) => (
        <Topic key={topic} topic={topic} isOn={topics[topic]} label={labels[topic]} />
      ))}
      <p>
        {t`Promotions: at most ${count} a day, and none during a break.`}{' '}
        {from !== until && t`None from ${from} to ${until}.`}
      </p>
    </div>
  );
}

export function Notifications() {
  const { t } = useLingui();
  const { settings, isOn, isBlocked, hint, turnOn } = usePush();
  const action = useAction();
  if (!settings) return null;
  const { value, failure } = settings;
  // The site may have turned them off, and a back end of the operator's own may not know the call.
  const isOffered = value ? value.publicKey : !failure || failure.kind === 'offline' || failure.kind === 'timeout';
  if (!isOffered) return null;
  return (
    <>
      <h2>{t`Notifications`}</h2>
      {value && (
        <>
          <div className={styles.card}>
            <Checkbox
              name="notifications"
              checked={isOn}
              disabled={isBlocked}
              aria-busy={action.busy}
              onChange={(on) => action.run(on ? turnOn : turnOffPush)}
            >{t`Notify me on this device`}</Checkbox>
            <p>{hint || t`They stop when you log out.`}</p>
            <ActionError of={action} />
          </div>
          <Topics {...value} />
        </>
      )}
      {!value && failure ? (
        <Note>{failureText(failure)}</Note>
      ) : (
        <SkeletonOrError state={settings} height={140} count={2} />
      )}
    </>
  );
}
