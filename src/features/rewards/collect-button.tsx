import { useLingui } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { InputOf } from '#contract/core/call.ts';
import { claimReward, findReward, rewardCentre, type RewardState } from '#contract/rewards/rewards.ts';
import { ticketList } from '#contract/rewards/tickets.ts';
import { walletBalance } from '#contract/wallet/balance.ts';
import { send } from '#src/data/client.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { refusalText } from '#src/domain/forms/refusals.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { reload, replaceSavedCopy } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import styles from './rewards.module.css';

interface CollectButtonProps {
  claim: InputOf<typeof claimReward>;
  state: RewardState;
  /** Distinguishes this reward's button from the others for screen readers. */
  name: string;
  /** Shown while the reward has not been earned yet. */
  children?: ReactNode;
}

type Reward = ReturnType<typeof findReward>;

const givesTicket = (reward: Reward) => Boolean(reward && 'ticket' in reward && reward.ticket);

const takeFocus = (element: HTMLElement | null) => {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
};

function showFailure(error: unknown) {
  const failure = asFailure(error);
  showToast(refusalText(failure), 'error');
  // The reward may have ended or started again since the page was loaded.
  if (failure.kind === 'refused') void reload(rewardCentre);
}

export function CollectButton({ claim, state, name, children }: CollectButtonProps) {
  const { t } = useLingui();
  const { busy, run } = useAction();
  const [wasPressed, setWasPressed] = useState(false);
  const isSignIn = claim.kind === 'signIn';

  function paidText(paid: NonNullable<Reward>) {
    const coins = formatCoins(paid.amount);
    if (!givesTicket(paid)) return t`${coins} coins added.`;
    return paid.amount > 0 ? t`${coins} coins and a ticket added.` : t`A ticket was added.`;
  }

  async function collect() {
    setWasPressed(true);
    const { repeated, ...rewards } = await send(claimReward, claim);
    await replaceSavedCopy(rewardCentre, {}, rewards);
    void reload(walletBalance);
    // The amount comes from the answer, because the page may have been open since yesterday.
    const paid = findReward(rewards, claim);
    if (givesTicket(paid)) void reload(ticketList);
    if (repeated) showToast(t`Already collected.`);
    // `repeated` is optional, so some gateways do not say whether this request paid the reward.
    else showToast(paid && repeated === false ? paidText(paid) : t`This reward is collected.`);
  }

  if (state === 'locked') return children;
  if (state === 'claimed') {
    return (
      // It replaces the button, so it takes over the focus.
      <span ref={wasPressed ? takeFocus : undefined} tabIndex={-1} className={styles.state}>
        {isSignIn ? t`You have signed in today. Come back tomorrow.` : t`Collected`}
      </span>
    );
  }
  return (
    <Button primary wide={isSignIn} busy={busy} onClick={() => run(() => collect().catch(showFailure))}>
      {isSignIn ? (
        name
      ) : (
        <>
          {t`Collect`} <span className="visually-hidden">{name}</span>
        </>
      )}
    </Button>
  );
}
