import { useLingui } from '@lingui/react/macro';
import user from 'icon:user';
import { referralInfo } from '#contract/rewards.ts';
import { announcementDate } from '#src/domain/content-dates.ts';
import { useMemberData } from '#src/domain/member-data.ts';
import { useVisible } from '#src/domain/use-visible.ts';
import { formatCoins } from '#src/lib/format.ts';
import { settings } from '#src/platform/settings.ts';
import { Caption, Card, Line, Loaded } from '#src/widgets/cards.tsx';
import { MemberPage } from '#src/widgets/member-page.tsx';
import { PagedLines } from '#src/widgets/paged-lines.tsx';
import { ShareLink } from '#src/widgets/share-link.tsx';

function Referral() {
  const { t } = useLingui();
  const { minimumAge } = settings;
  return (
    <Loaded state={useMemberData(referralInfo, {})}>
      {(info) => {
        const [coins, count] = [formatCoins(info.welcomeAmount), info.friendCount];
        return (
          <>
            <Card
              title={t`Your invitation link`}
              note={t`Friends start with ${coins} coins. Invite only those who are ${minimumAge} or older.`}
            >
              <ShareLink
                url={`${location.origin}/m/register?recommenderId=${encodeURIComponent(info.recommenderId)}`}
              />
            </Card>
            <Card title={t`Friends who joined (${count})`}>
              {count === 0 ? (
                <Caption>{t`Nobody has joined through your link yet.`}</Caption>
              ) : (
                <PagedLines call={referralInfo} first={info} inputFor={(before) => ({ before })}>
                  {({ friends }) =>
                    friends.map(({ account, joinedAt }) => (
                      <li key={account}>
                        <Line icon={user} title={account} note={announcementDate(joinedAt)} />
                      </li>
                    ))
                  }
                </PagedLines>
              )}
            </Card>
          </>
        );
      }}
    </Loaded>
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
