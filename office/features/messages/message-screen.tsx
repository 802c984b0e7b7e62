import { useLingui } from '@lingui/react/macro';
import { Button, SimpleGrid, Text } from '@mantine/core';
import { staffCancelMessage, staffMessage, type SentMessage } from '#contract/staff/messages.ts';
import { useRead, useWrite } from '#office/shared/calls/use-call.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { Facts } from '#office/shared/layout/facts.tsx';
import { ReadState } from '#office/shared/layout/read-state.tsx';
import { Screen } from '#office/shared/layout/screen.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { ButtonLink } from '#office/shared/links.tsx';
import { inOwnLanguage } from '#office/shared/localized.ts';
import { site } from '#office/shared/site.ts';
import { formatTime } from '#office/shared/times.ts';
import { audienceText } from './audience-text.ts';
import { StateBadge } from './state-badge.tsx';

const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

function Delivery({ message }: { message: SentMessage }) {
  const { t, i18n } = useLingui();
  const { id, state, sendAt, sent, author, link, push, mayCancel } = message;
  const cancelling = useWrite(staffCancelMessage, { done: t`The message will not be sent.` });
  async function cancel() {
    const question = { title: t`Cancel this message?`, text: t`Nobody will get it.`, action: t`Cancel the message` };
    if (await confirm({ ...question, cancel: t`Keep it`, isDangerous: true })) cancelling.mutate({ id });
  }
  return (
    <Section title={t`Delivery`} actions={<StateBadge message={message} />}>
      <Facts
        isWide
        facts={[
          [t`Recipients`, audienceText(message)],
          [t`Time`, formatTime(sendAt)],
          [t`Written by`, author ?? t`Command line`],
          [t`Inboxes`, sent > 0 && i18n.number(sent)],
          [t`Notifications sent`, push && i18n.number(push.sent)],
          [t`Notifications waiting`, Boolean(push?.waiting) && i18n.number(push?.waiting ?? 0)],
          [t`Link`, link],
        ]}
      />
      {state === 'scheduled' && mayCancel && (
        <Button variant="default" me="auto" loading={cancelling.isPending} onClick={() => void cancel()}>
          {t`Cancel the message`}
        </Button>
      )}
    </Section>
  );
}

const Texts = ({ message: { title, body } }: { message: SentMessage }) => (
  <SimpleGrid cols={{ base: 1, sm: 2 }}>
    {Object.keys({ ...title, ...body }).map((code) => (
      <Section key={code} title={site.languages.find((language) => language.code === code)?.name ?? code}>
        <div lang={code} dir="auto" style={AS_TYPED}>
          <Text fw={600}>{title[code]}</Text>
          <Text>{body[code]}</Text>
        </div>
      </Section>
    ))}
  </SimpleGrid>
);

export function MessageScreen({ id }: { id: string }) {
  const { t } = useLingui();
  const read = useRead(staffMessage, { id });
  return (
    <Screen
      title={read.data ? inOwnLanguage(read.data.title) : t`Message`}
      actions={
        <>
          <ButtonLink to="/messages" activeOptions={{ exact: true }} variant="default">{t`All messages`}</ButtonLink>
          {read.data && (
            <ButtonLink to="/messages/new" search={{ copy: id }} variant="default">{t`Write a copy`}</ButtonLink>
          )}
        </>
      }
    >
      <ReadState read={read}>
        {(message) => (
          <>
            <Delivery message={message} />
            <Texts message={message} />
          </>
        )}
      </ReadState>
    </Screen>
  );
}
