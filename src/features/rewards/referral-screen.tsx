import user from 'icon:user';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { agentInfo } from '#contract/agents/agent.ts';
import { referralInfo } from '#contract/rewards/rewards.ts';
import { announcementDate } from '#src/domain/content/content-dates.ts';
import { useFreshResource } from '#src/domain/member/fresh-data.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { useVisible } from '#src/domain/site/use-visible.ts';
import { settings } from '#src/platform/settings.ts';
import { buttonClass } from '#src/ui/controls/button.tsx';
import { Caption, Card, Line, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { PagedLines } from '#src/widgets/member/paged-lines.tsx';
import { ShareLink } from '#src/widgets/site/share-link.tsx';

const signUpLink = (query: Record<string, string>) =>
  `${location.origin}/m/register?${new URLSearchParams(query).toString()}`;

/** The affiliate code adds new members to the downline. The recommender id also puts them on the list of friends. */
function AgentLink({ recommenderId }: { recommenderId: string }) {
  const { t } = useLingui();
  return (
    <WhenLoaded state={useFreshResource(agentInfo, {})}>
      {({ affiliateCode }) => (
        <>
          <ShareLink url={signUpLink({ recommenderId, affiliateCode })} />
          <Caption>{t`This link holds your agent’s code, so those who join are in your downline.`}</Caption>
          <Link to="/m/agent/home" className={buttonClass()}>{t`Agent centre`}</Link>
        </>
      )}
    </WhenLoaded>
  );
}

function Referral() {
  const { t } = useLingui();
  const { minimumAge } = settings;
  const isAgent = useVisible().agentCentre;
  return (
    <WhenLoaded state={useFreshResource(referralInfo, {})}>
      {(info) => {
        const [coins, count] = [formatCoins(info.welcomeAmount), info.friendCount];
        return (
          <>
            <Card
              title={t`Your invitation link`}
              note={t`Friends start with ${coins} coins. Invite only those who are ${minimumAge} or older.`}
            >
              {isAgent ? (
                <AgentLink recommenderId={info.recommenderId} />
              ) : (
                <ShareLink url={signUpLink({ recommenderId: info.recommenderId })} />
              )}
            </Card>
            <Card title={t`Friends who joined (${count})`}>
              {count === 0 ? (
                <Caption>{t`Nobody has joined through your link yet.`}</Caption>
              ) : (
                <PagedLines call={referralInfo} first={info} inputFor={(before) => ({ before })}>
                  {({ friends }) =>
                    friends.map(({ account, closed, joinedAt }) => (
                      <li key={account}>
                        <Line
                          icon={user}
                          title={closed ? t`Closed account` : account}
                          note={announcementDate(joinedAt)}
                        />
                      </li>
                    ))
                  }
                </PagedLines>
              )}
            </Card>
          </>
        );
      }}
    </WhenLoaded>
  );
}

export function ReferralScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Invite friends`} offered={useVisible({ withPromos: true }).invite}>
      <Referral />
    </MemberPage>
  );
}
