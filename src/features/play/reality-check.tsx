import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { secondsInMinute } from 'date-fns/constants';
import { useEffect, useState } from 'react';
import { acknowledgeRealityCheck, realityCheck } from '#contract/cashier/safer-play.ts';
import type { OutputOf } from '#contract/core/call.ts';
import { send } from '#src/data/client.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Button, buttonClass } from '#src/ui/controls/button.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { ActionError, CoinChange, FactList, Stack } from '#src/widgets/layout/cards.tsx';
import { roundSettled } from './game-frame.tsx';

/**
 * Shows the reality check when it is due. The gateway refuses bets until it is answered, so closing only postpones it.
 */
export function RealityCheck() {
  const { t } = useLingui();
  const [playSession, setPlaySession] = useState<OutputOf<typeof realityCheck>>();
  const [closed, setClosed] = useState<typeof playSession>();
  const action = useAction();

  const ask = () => void send(realityCheck, {}).then(setPlaySession, () => {});
  useEffect(() => {
    ask();
    return roundSettled.listen(ask);
  }, []);
  // Not every game reports its rounds, so this also polls.
  useEffect(() => {
    if (!playSession?.reminderMinutes) return undefined;
    const timer = setInterval(ask, (playSession.dueInSeconds || 60) * 1000);
    return () => clearInterval(timer);
  }, [playSession]);

  if (playSession?.dueInSeconds !== 0 || playSession === closed) return null;
  const minutes = Math.floor(playSession.playedSeconds / secondsInMinute);
  const playOn = () => action.run(() => send(acknowledgeRealityCheck, {}).then(setPlaySession));
  return (
    <Dialog title={t`Reality check`} onClose={() => setClosed(playSession)}>
      <Stack>
        <p>{t`You have been playing for ${minutes} minutes.`}</p>
        <FactList
          rows={[
            [t`Stakes`, formatCoins(playSession.staked)],
            [t`Returns`, formatCoins(playSession.won)],
            [t`Net result`, <CoinChange key="net" amount={playSession.won - playSession.staked} />],
          ]}
        />
        <ActionError of={action} />
        <Link
          to="/m/member/home"
          replace
          className={buttonClass({ primary: true, wide: true })}
        >{t`Stop playing`}</Link>
        <Button wide busy={action.busy} onClick={playOn}>{t`Keep playing`}</Button>
      </Stack>
    </Dialog>
  );
}
