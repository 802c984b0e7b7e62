import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { promotionStates } from '#contract/rewards/promotion-states.ts';
import { formatMoment, useFreshResource } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { buttonClass } from '#src/ui/controls/button.tsx';
import { Caption, Card, Line, Lines, WhenLoaded } from '#src/widgets/layout/cards.tsx';

export function Applications() {
  const { t } = useLingui();
  const names = { joined: t`Joined`, pending: t`Under review`, approved: t`Approved`, rejected: t`Not approved` };
  return (
    <Card title={t`My promotions and applications`}>
      <WhenLoaded state={useFreshResource(promotionStates, {})}>
        {({ states }) =>
          states.length === 0 ? (
            <Caption>{t`You have not joined or applied for any yet.`}</Caption>
          ) : (
            <Lines>
              {states.map(({ promotionId, title, status, amount, reason, createdAt }) => (
                <li key={promotionId}>
                  <Line
                    title={title}
                    note={[formatMoment(createdAt), reason].filter(Boolean).join(' · ')}
                    value={names[status]}
                    valueNote={status !== 'rejected' && amount > 0 && formatCoins(amount)}
                  />
                </li>
              ))}
            </Lines>
          )
        }
      </WhenLoaded>
      <Link to="/m/activity" className={buttonClass()}>{t`See the promotions`}</Link>
    </Card>
  );
}
