import { useLingui } from '@lingui/react/macro';
import bubble from 'icon:chat-text';
import { useState } from 'react';
import { useNow } from '#src/lib/use-now.ts';
import { Button } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import styles from './form-fields.module.css';
import type { Form } from '#src/domain/forms/use-form.ts';
import type { SmsCode } from '#src/domain/forms/use-sms-code.ts';

const TICK_MS = 500;

function CodeButton({ resendAt = 0, busy, onClick }: { resendAt?: number; busy: boolean; onClick: () => void }) {
  const { t } = useLingui();
  const seconds = Math.ceil((resendAt - useNow(TICK_MS)) / 1000);
  const waiting = seconds > 0;
  return (
    <Button className={styles.codeButton} busy={busy} aria-disabled={waiting} onClick={waiting ? undefined : onClick}>
      {waiting ? t`${seconds} s` : t`Get code`}
    </Button>
  );
}

export function SmsCodeField({ sms, form }: { sms: SmsCode; form: Form }) {
  const { t } = useLingui();
  const [sending, setSending] = useState(false);
  const resendAt = sms.resendAt(form.values);

  function request() {
    if (!form.check('mobileNum')) return;
    setSending(true);
    sms
      .request(form.values)
      .then(() => form.start('verificationCode'), form.fail)
      .finally(() => setSending(false));
  }

  return (
    <Field
      {...form.field('verificationCode')}
      label={t`SMS code`}
      icon={bubble}
      inputMode="numeric"
      autoComplete="one-time-code"
      required
      hint={resendAt ? t`We have sent a code by SMS.` : undefined}
      trailing={<CodeButton key={resendAt} resendAt={resendAt} busy={sending} onClick={request} />}
    />
  );
}
