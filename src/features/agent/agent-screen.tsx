import calendar from 'icon:calendar-check';
import pie from 'icon:chart-pie-slice';
import clock from 'icon:clock';
import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { agentAnnouncements } from '#contract/agents/agent-announcements.ts';
import { agentDownline, agentReport } from '#contract/agents/agent-report.ts';
import { agentInfo } from '#contract/agents/agent.ts';
import { contractRequests } from '#contract/agents/contract-requests.ts';
import { useResource } from '#src/data/use-resource.ts';
import { announcementDate } from '#src/domain/content/content-dates.ts';
import { useFreshResource } from '#src/domain/member/fresh-data.ts';
import { usePeriod } from '#src/domain/member/use-period.ts';
import { formatCoins } from '#src/domain/preferences/numbers.ts';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { RichText } from '#src/widgets/content/rich-text.tsx';
import { Caption, Card, CoinChange, FactList, Line, WhenLoaded } from '#src/widgets/layout/cards.tsx';
import { Chips } from '#src/widgets/layout/chips.tsx';
import { MemberPage } from '#src/widgets/member/member-page.tsx';
import { PagedLines } from '#src/widgets/member/paged-lines.tsx';
import { daysCovered, PeriodPicker } from '#src/widgets/member/period-picker.tsx';
import { ShareLink } from '#src/widgets/site/share-link.tsx';
import { TurnoverChart } from './turnover-chart.tsx';

function Report() {
  const { t } = useLingui();
  return (
    <WhenLoaded state={useFreshResource(agentReport, usePeriod().period)}>
      {(report) => (
        <Card title={t`Totals`} note={daysCovered(report)}>
          <FactList
            tiles
            rows={[
              [t`Turnover`, formatCoins(report.turnover)],
              [t`Commission`, formatCoins(report.commission)],
              [t`Active members`, report.activeMembers],
              [t`Stakes less returns`, <CoinChange key="net" amount={report.net} />],
            ]}
          />
          <TurnoverChart days={report.days} />
        </Card>
      )}
    </WhenLoaded>
  );
}

function Downline() {
  const { t } = useLingui();
  const { period } = usePeriod();
  const joined = (moment: number) => {
    const day = announcementDate(moment);
    return t`Joined ${day}`;
  };
  return (
    <Card title={t`Downline`} note={t`By turnover in this period`}>
      <WhenLoaded state={useFreshResource(agentDownline, period)}>
        {(first) =>
          first.members.length === 0 ? (
            <Caption>{t`Nobody has joined through your link yet.`}</Caption>
          ) : (
            <PagedLines
              key={JSON.stringify(period)}
              call={agentDownline}
              first={first}
              inputFor={(pageNo) => ({ ...period, pageNo })}
            >
              {({ members }) =>
                members.map(({ account, closed, joinedAt, turnover }) => (
                  <li key={account}>
                    <Line
                      title={closed ? t`Closed account` : account}
                      note={joined(joinedAt)}
                      value={formatCoins(turnover)}
                    />
                  </li>
                ))
              }
            </PagedLines>
          )
        }
      </WhenLoaded>
    </Card>
  );
}

function Contracts() {
  const { t } = useLingui();
  const offers = useFreshResource(contractRequests, {}).value;
  const mark = (offer?: string) => offer && <b>{t`New`}</b>;
  return (
    <ListRows>
      <Link to="/m/member/agent/getSalaryContract">
        <Row icon={calendar} label={t`Daily salary contract`} value={mark(offers?.dailysalreqtype)} />
      </Link>
      <Link to="/m/member/agent/getDevidendContract">
        <Row icon={pie} label={t`Dividend contract`} value={mark(offers?.divtypecompperiodreq)} />
      </Link>
      <Link to="/m/member/agent/getHourContract">
        <Row icon={clock} label={t`Hourly salary contract`} value={mark(offers?.contracthoursalreq)} />
      </Link>
    </ListRows>
  );
}

function AffiliateLinks() {
  const { t } = useLingui();
  const [path, setPath] = useState('/m/home');
  const pages: [string, string][] = [
    ['/m/home', t`Home`],
    ['/m/register', t`Sign up`],
    ['/m/activity', t`Promotions`],
  ];
  return (
    <Card title={t`Affiliate links`}>
      <WhenLoaded state={useFreshResource(agentInfo, {})}>
        {({ affiliateCode, memberCount }) => (
          <>
            <FactList
              rows={[
                [t`Invitation code`, affiliateCode],
                [t`Members who joined`, memberCount],
              ]}
            />
            <Chips label={t`Where the link leads`} options={pages} value={path} onChange={setPath} />
            <ShareLink url={`${location.origin}${path}?affiliateCode=${encodeURIComponent(affiliateCode)}`} />
          </>
        )}
      </WhenLoaded>
    </Card>
  );
}

function Announcements() {
  return useResource(agentAnnouncements, {}).value?.announcements.map((announcement) => (
    <Card key={announcement.id} title={announcement.title} note={announcementDate(announcement.startDate)}>
      <RichText of={announcement} />
    </Card>
  ));
}

export function AgentScreen() {
  const { t } = useLingui();
  return (
    <MemberPage title={t`Agent centre`}>
      <PeriodPicker />
      <Report />
      <Contracts />
      <Announcements />
      <Downline />
      <AffiliateLinks />
    </MemberPage>
  );
}
