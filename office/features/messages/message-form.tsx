import { useLingui } from '@lingui/react/macro';
import { Button, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import {
  isMessageLink,
  MAX_BODY_LENGTH,
  MAX_LINK_LENGTH,
  MAX_TITLE_LENGTH,
  mayNotify,
  staffMessageMember,
  staffMessageSegment,
  type Segment,
} from '#contract/staff/messages.ts';
import type { Texts } from '#contract/staff/records.ts';
import { refusalCode } from '#office/shared/calls/client.ts';
import { failureText } from '#office/shared/calls/failure-text.ts';
import { newKey } from '#office/shared/calls/new-key.ts';
import { useWrite } from '#office/shared/calls/use-call.ts';
import { confirm } from '#office/shared/forms/confirm.ts';
import { EditedLanguage, useLanguageChoice } from '#office/shared/forms/edited-language.ts';
import { LocalizedField } from '#office/shared/forms/localized-field.tsx';
import { MomentField } from '#office/shared/forms/period-field.tsx';
import { needsText, needsValue } from '#office/shared/forms/rules.ts';
import { useLeaveGuard } from '#office/shared/forms/use-leave-guard.ts';
import { FailureAlert } from '#office/shared/layout/read-state.tsx';
import { Section } from '#office/shared/layout/section.tsx';
import { useMayCall, useStaff } from '#office/shared/session.ts';
import { site } from '#office/shared/site.ts';
import { formatTime } from '#office/shared/times.ts';
import { segmentText } from './audience-text.ts';
import { PushField } from './push-field.tsx';
import { SegmentFields, useReach } from './segment-fields.tsx';

export interface MessageValues {
  audience: 'member' | 'segment';
  member: string;
  segment: Segment;
  title: Texts;
  body: Texts;
  link: string;
  sendAt: string | null;
  push: boolean;
}

const FIELDS_AT_FAULT: Record<string, keyof MessageValues> = {
  'staff.no_such_recipient': 'member',
  'staff.no_messages': 'member',
  'staff.send_time_passed': 'sendAt',
};

const written = (texts: Texts) => Object.fromEntries(Object.entries(texts).filter(([, text]) => text.trim()));

export function MessageForm({ initialValues }: { initialValues: MessageValues }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const language = useLanguageChoice();
  const [idempotencyKey, setKey] = useState(newKey);
  const form = useForm({
    initialValues,
    validate: ({ audience, member, title, body, link }) => ({
      member: audience === 'member' ? needsValue(member.trim()) : null,
      title: needsText(title),
      body: needsText(body),
      link:
        link.trim() && !isMessageLink(link.trim())
          ? t`Give a path in the app, such as /m/home, or an https:, mailto:, tel:, line: or tg: link.`
          : null,
    }),
  });
  const { audience, member, segment, title, body, link, sendAt } = form.values;
  const isForSegment = audience === 'segment';
  const reach = useReach(segment, isForSegment);
  const maySegment = useMayCall()(staffMessageSegment);
  const skipsBreaks = useStaff().role === 'marketing' || isForSegment;
  const isForAbsent = isForSegment && !mayNotify(segment);
  const push = form.values.push && !isForAbsent;
  const options = {
    done: sendAt ? t`The message is scheduled.` : t`The message is on its way.`,
    showsFailure: true,
    onSuccess: () => navigate({ to: '/messages', ignoreBlocker: true }),
  };
  const [toMember, toSegment] = [useWrite(staffMessageMember, options), useWrite(staffMessageSegment, options)];
  const { error, isPending } = isForSegment ? toSegment : toMember;
  useLeaveGuard(() => form.isDirty());

  function onError(failure: unknown) {
    const code = refusalCode(failure) ?? '';
    const field = FIELDS_AT_FAULT[code];
    if (field) form.setFieldError(field, failureText(failure));
    // The writer has now been told, so the next try is meant as a second message.
    if (code === 'staff.message_sent_before') setKey(newKey());
  }
  function confirmSegment() {
    const time = sendAt && formatTime(sendAt);
    const when = time
      ? t`It goes out on ${time}, and can be cancelled until then.`
      : t`It goes out now, and cannot be called back.`;
    const text = [segmentText(segment), reach.text, push && t`With a push notification`].filter(Boolean).join(' · ');
    return confirm({
      title: t`Write to this segment?`,
      text: `${text}. ${when}`,
      action: time ? t`Schedule` : t`Send`,
    });
  }
  async function send() {
    const message = {
      title: written(title),
      body: written(body),
      link: link.trim() || undefined,
      sendAt: sendAt ? Date.parse(sendAt) : undefined,
      push,
      idempotencyKey,
    };
    if (!isForSegment) toMember.mutate({ member: member.trim(), ...message }, { onError });
    else if (await confirmSegment()) toSegment.mutate({ segment, ...message }, { onError });
  }

  const { timeZone } = site;
  const segmentKind = isForAbsent ? 'absent' : 'segment';
  const memberKind = skipsBreaks ? 'marketing' : 'service';
  return (
    <form noValidate onSubmit={form.onSubmit(() => void send())}>
      <Stack maw={720}>
        <Section title={t`Recipients`}>
          {maySegment && (
            <Radio.Group aria-label={t`Recipients`} name="audience" {...form.getInputProps('audience')}>
              <Group>
                <Radio value="member" label={t`One member`} />
                <Radio value="segment" label={t`A segment`} />
              </Group>
            </Radio.Group>
          )}
          {isForSegment ? (
            <SegmentFields value={segment} reach={reach} onChange={(chosen) => form.setFieldValue('segment', chosen)} />
          ) : (
            <TextInput
              name="member"
              label={t`Username`}
              required
              maxLength={100}
              autoCapitalize="none"
              autoComplete="off"
              {...form.getInputProps('member')}
            />
          )}
          {skipsBreaks && <Text size="sm" c="dimmed">{t`Members who are on a break or disabled do not get it.`}</Text>}
        </Section>
        <Section title={t`Message`}>
          <EditedLanguage value={language}>
            <LocalizedField label={t`Title`} required maxLength={MAX_TITLE_LENGTH} {...form.getInputProps('title')} />
            <LocalizedField
              label={t`Text`}
              description={t`Members whose language is left empty read another one.`}
              required
              multiline
              maxLength={MAX_BODY_LENGTH}
              {...form.getInputProps('body')}
            />
          </EditedLanguage>
          <TextInput
            name="link"
            label={t`Link`}
            description={t`A button under the message opens it. For example: /m/activity`}
            inputMode="url"
            autoCapitalize="none"
            maxLength={MAX_LINK_LENGTH}
            {...form.getInputProps('link')}
          />
          <MomentField
            label={t`Time to send`}
            description={t`Times are in the site's time zone, ${timeZone}.`}
            placeholder={t`At once`}
            defaultTime="10:00"
            {...form.getInputProps('sendAt')}
          />
          <PushField
            audience={isForSegment ? segmentKind : memberKind}
            checked={push}
            onChange={(checked) => form.setFieldValue('push', checked)}
          />
        </Section>
        <FailureAlert error={error} />
        {!error && Object.keys(form.errors).length > 0 && (
          <Text role="alert" size="sm" c="var(--mantine-color-error)">{t`Check the marked fields above.`}</Text>
        )}
        <Button type="submit" me="auto" loading={isPending}>
          {sendAt ? t`Schedule` : t`Send`}
        </Button>
      </Stack>
    </form>
  );
}
