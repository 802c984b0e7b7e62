import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { isValidPasswordLength, isValidUsername } from '#contract/account-rules.ts';
import { register } from '#contract/member.ts';
import { send } from '#src/data/client.ts';
import { affiliateCode, forgetAffiliateCode } from '#src/domain/affiliate.ts';
import { asFailure, failureText, refusal, type AppErrorCode } from '#src/domain/failure-text.ts';
import { rememberedLogin } from '#src/domain/session/remembered-login.ts';
import { beginSession } from '#src/domain/session/session.ts';
import { registerMethod } from '#src/platform/display-mode.ts';
import { settings } from '#src/platform/settings.ts';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { FieldError, PasswordField } from '#src/ui/field.tsx';
import { showToast } from '#src/ui/toast.tsx';
import styles from './access.module.css';
import { focusField, useSubmission } from './use-submission.ts';
import { UsernameField } from './username-field.tsx';

const FIELD_OF_REFUSAL: Record<string, 'username' | 'password' | undefined> = {
  'register.username_taken': 'username',
  'register.password_common': 'password',
};

const textOf = (code: AppErrorCode) => failureText(refusal(code));

export function RegisterForm() {
  const { t } = useLingui();
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [confirmPassword, setConfirmPassword] = useState('');
  const [ofAge, setOfAge] = useState(true);
  const { minimumAge, name } = settings;

  const problems = {
    username: isValidUsername(username) ? undefined : textOf('register.username_invalid'),
    password: isValidPasswordLength(password) ? undefined : textOf('register.password_length'),
    confirmPassword: confirmPassword === password ? undefined : textOf('register.password_mismatch'),
  };
  const { formProps, errors, busy, failure } = useSubmission(problems, async (form) => {
    const payload = {
      username,
      password,
      confirmPassword,
      registerMethod: registerMethod(),
      affiliateCode: affiliateCode(),
    };
    const grant = await send(register, payload).catch((error: unknown) => {
      focusField(form, FIELD_OF_REFUSAL[asFailure(error).code ?? '']);
      throw error;
    });
    void rememberedLogin.erase();
    forgetAffiliateCode();
    await beginSession(grant, false);
    showToast(t`Welcome to ${name}!`);
  });
  const refusedField = FIELD_OF_REFUSAL[failure?.code ?? ''];
  const shown = { ...errors, ...(failure && refusedField && { [refusedField]: failureText(failure) }) };

  return (
    <form className={styles.form} {...formProps}>
      <UsernameField
        value={username}
        hint={textOf('register.username_invalid')}
        error={shown.username}
        onChange={setUsername}
      />
      <PasswordField
        name="password"
        label={t`Password`}
        autoComplete="new-password"
        required
        value={password}
        hint={textOf('register.password_length')}
        error={shown.password}
        onChange={setPassword}
      />
      <PasswordField
        name="confirmPassword"
        label={t`Confirm password`}
        autoComplete="new-password"
        required
        value={confirmPassword}
        error={shown.confirmPassword}
        onChange={setConfirmPassword}
      />
      <Checkbox name="terms" checked={ofAge} onChange={setOfAge}>
        {t`I am ${minimumAge} or older, and I know that the coins are play money.`}
      </Checkbox>
      {failure && !refusedField && <FieldError>{failureText(failure)}</FieldError>}
      <Button type="submit" primary wide busy={busy} disabled={!ofAge}>{t`Sign up`}</Button>
    </form>
  );
}
