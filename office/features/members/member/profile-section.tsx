import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DetailField } from '#contract/identity/details.ts';
import type { MemberProfile } from '#contract/staff/members.ts';
import { Facts } from '#office/shared/layout/facts.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { TextLink } from '#office/shared/links.tsx';
import { formatTime } from '#office/shared/times.ts';

const linkTo = (other: MemberProfile['referrer']) =>
  other && (
    <TextLink to="/members/$memberId" params={{ memberId: other.id }}>
      {other.username}
    </TextLink>
  );

export function ProfileSection({ member }: { member: MemberProfile }) {
  const { t } = useLingui();
  const { mobile, agentCode } = member;
  const detailLabels: Record<DetailField, string> = {
    nickname: t`Nickname`,
    payeeName: t`Full name`,
    birthday: t`Birthday`,
    idNumber: t`ID number`,
    line: 'LINE',
    facebook: 'Facebook',
    whatsapp: 'WhatsApp',
    wechat: 'WeChat',
    zalo: 'Zalo',
    qqNum: 'QQ',
  };
  const details = member.details.filter(({ field }) => field !== 'nickname');
  return (
    <Section title={t`Profile`}>
      <Facts
        isWide
        facts={[
          [t`Mobile number`, mobile && (member.mobileProved ? t`${mobile} (verified)` : t`${mobile} (not verified)`)],
          [t`Email`, member.email],
          ...details.map(({ field, value }): [string, ReactNode] => [detailLabels[field], value]),
          [t`Registered`, formatTime(member.joinedAt)],
          [t`Sign-up device`, member.device],
          [t`Referrer`, linkTo(member.referrer)],
          [t`Agent`, linkTo(member.agent)],
          [t`Agent code`, agentCode],
          [t`Password`, member.hasPassword ? t`Has a password` : t`Has no password`],
          [t`Passkeys`, member.passkeyCount],
          [t`Social logins`, member.socialLogins.join(', ')],
          [t`Failed logins in the last hour`, member.loginFailures],
          [
            member.state === 'closed' ? t`Closed since` : t`Disabled since`,
            member.disabledAt && formatTime(member.disabledAt),
          ],
          [t`Member id`, member.id],
        ]}
      />
      <Group>
        <TextLink to="/members" search={{ referrer: member.id }}>{t`Members they invited`}</TextLink>
        {agentCode && <TextLink to="/members" search={{ agent: agentCode }}>{t`Members with their code`}</TextLink>}
      </Group>
    </Section>
  );
}
