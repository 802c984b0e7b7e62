import bell from 'icon:bell';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import type { PushTopic } from '#contract/push/topics.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { chooseTopic, usePush } from '#src/domain/push/use-push.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { ActionError, Caption } from '../layout/cards.tsx';
import styles from './push-offer.module.css';

export interface PushOfferProps {
  topic: Exclude<PushTopic, 'promotions'>;
  /** Shows nothing, and loads all the same, so that the offer can appear together with its cause. */
  hidden?: boolean;
}

// The answer takes the place of the button that had the focus.
const takeFocus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

export function PushOffer({ topic, hidden }: PushOfferProps) {
  const { t } = useLingui();
  const { settings, isOn, isBlocked, hint, turnOn } = usePush();
  const action = useAction();
  const [wasTapped, setTapped] = useState(false);
  // Otherwise the answer would come back with the next message, and take the focus from the member's typing.
  if (hidden && wasTapped) setTapped(false);
  if (hidden || !settings?.value?.publicKey) return null;
  const hasTopic = settings.value.topics[topic];

  if (isBlocked || (isOn && hasTopic)) {
    return (
      wasTapped && (
        <div ref={takeFocus} tabIndex={-1} className={styles.offer}>
          <Caption>{hint || t`We will tell you on this device.`}</Caption>
        </div>
      )
    );
  }
  async function accept() {
    setTapped(true);
    if ((await turnOn()) && !hasTopic) await chooseTopic(topic, true);
  }
  const labels = {
    replies: t`Tell me when support answers`,
    applications: t`Tell me when it is reviewed`,
    draws: t`Tell me when it is drawn`,
  };
  return (
    <div className={styles.offer}>
      <Button busy={action.busy} onClick={() => action.run(accept)}>
        {!action.busy && <Icon svg={bell} size={18} />}
        {labels[topic]}
      </Button>
      {hint && <Caption>{hint}</Caption>}
      <ActionError of={action} />
    </div>
  );
}
