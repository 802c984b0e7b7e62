import check from 'icon:check-circle-fill';
import hourglass from 'icon:hourglass-medium-fill';
import cross from 'icon:x-circle-fill';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import type { PromotionState } from '#contract/rewards/promotion-states.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { buttonClass } from '#src/ui/controls/button.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { TellMe } from '#src/widgets/push/tell-me.tsx';
import styles from './promotions.module.css';

const ICONS = { joined: check, approved: check, pending: hourglass, rejected: cross };

export function StatusMark({ status }: Pick<PromotionState, 'status'>) {
  const { t } = useLingui();
  const names = { joined: t`Joined`, pending: t`In review`, approved: t`Approved`, rejected: t`Not approved` };
  return (
    <span className={styles.status} data-status={status}>
      <Icon svg={ICONS[status]} size={16} />
      {names[status]}
    </span>
  );
}

/** The member's status in a promotion, the amount paid, and any note from staff. */
export function Outcome({ state: { status, amount, withTicket, reason } }: { state: PromotionState }) {
  const { t } = useLingui();
  const coins = formatCoins(amount);
  const isPaid = status === 'joined' || status === 'approved';
  return (
    <div className={styles.outcome}>
      <StatusMark status={status} />
      {status === 'pending' && <p>{t`Our staff will look at your application. The outcome will show here.`}</p>}
      {status === 'pending' && <TellMe topic="applications" />}
      {isPaid && amount > 0 && <p>{t`You received ${coins} play coins.`}</p>}
      {isPaid && withTicket && <p>{t`You received a ticket.`}</p>}
      {reason && <p>{t`From our staff: ${reason}`}</p>}
      {isPaid && withTicket && (
        <Link to="/m/tickets" className={buttonClass({ primary: true, wide: true })}>{t`See my tickets`}</Link>
      )}
    </div>
  );
}
