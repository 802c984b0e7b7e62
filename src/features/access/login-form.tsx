import { useLingui } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { login } from '#contract/session.ts';
import { send } from '#src/data/client.ts';
import { failureText } from '#src/domain/failure-text.ts';
import { rememberedLogin } from '#src/domain/session/remembered-login.ts';
import { beginSession } from '#src/domain/session/session.ts';
import { canSeal } from '#src/platform/sealed-records.ts';
import { settings } from '#src/platform/settings.ts';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { FieldError, PasswordField } from '#src/ui/field.tsx';
import styles from './access.module.css';
import { useSubmission } from './use-submission.ts';
import { UsernameField } from './username-field.tsx';

const BLANK = { username: '', password: '', remember: false, restored: false };

export function LoginForm() {
  const { t } = useLingui();
  const [values, setValues] = useState(BLANK);
  const { username, password, remember, restored } = values;
  const change = (fields: Partial<typeof BLANK>) => setValues((typed) => ({ ...typed, ...fields }));

  useEffect(() => {
    void rememberedLogin.read().then((saved) => {
      if (!saved) return;
      const filled = { username: saved.username, password: settings.rememberPassword ? saved.password : '' };
      setValues((typed) => (typed === BLANK ? { ...filled, remember: true, restored: true } : typed));
    });
  }, []);

  function forget(fields: Partial<typeof BLANK>) {
    void rememberedLogin.erase();
    change({ ...fields, remember: false, restored: false });
  }

  const problems = {
    username: username.trim() ? undefined : t`Enter your username.`,
    password: password ? undefined : t`Enter your password.`,
  };
  const { formProps, errors, busy, failure } = useSubmission(problems, async () => {
    const grant = await send(login, { type: 'username', username, password, remember });
    const record = {
      type: 'username',
      username: grant.userName,
      password: settings.rememberPassword ? password : '',
    } as const;
    // Either way, what another member left here is gone.
    void (remember ? rememberedLogin.write(record) : rememberedLogin.erase());
    await beginSession(grant, remember);
  });

  return (
    <form className={styles.form} {...formProps}>
      <UsernameField value={username} error={errors.username} onChange={(typed) => change({ username: typed })} />
      <PasswordField
        name="password"
        label={t`Password`}
        autoComplete="current-password"
        required
        value={password}
        error={errors.password}
        onChange={(typed) => change({ password: typed })}
      />
      <div className={styles.options}>
        <Checkbox
          name="remember"
          checked={remember}
          disabled={!canSeal}
          onChange={(ticked) => (ticked ? change({ remember: true }) : forget({}))}
        >
          {t`Remember me`}
        </Checkbox>
        {restored && (
          <button type="button" className={styles.link} onClick={() => forget(BLANK)}>{t`Forget this account`}</button>
        )}
      </div>
      {!canSeal && <p className={styles.note}>{t`A login can be remembered only on a secure (https) address.`}</p>}
      {failure && <FieldError>{failureText(failure)}</FieldError>}
      <Button type="submit" primary wide busy={busy}>{t`Log in`}</Button>
    </form>
  );
}
