import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import type { InputOf } from '#contract/core/call.ts';
import type { login } from '#contract/identity/login.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { detailOf } from '#src/domain/forms/refusals.ts';
import { RULES, useAccessRules } from '#src/domain/forms/use-access-rules.ts';
import { useCaptcha } from '#src/domain/forms/use-captcha.ts';
import { useForm, type Values } from '#src/domain/forms/use-form.ts';
import { SMS_FIELDS, useSmsCode } from '#src/domain/forms/use-sms-code.ts';
import { useOffersPasskeys } from '#src/domain/passkeys/passkeys.ts';
import { useDeviceState } from '#src/lib/use-device-state.ts';
import { canEncrypt } from '#src/platform/encrypted-records.ts';
import { settings } from '#src/platform/settings.ts';
import { Checkbox } from '#src/ui/controls/checkbox.tsx';
import { PasswordField } from '#src/ui/controls/field.tsx';
import { Segments } from '#src/ui/controls/segments.tsx';
import { FormLayout } from '#src/widgets/forms/form-layout.tsx';
import { MobileField } from '#src/widgets/forms/mobile-field.tsx';
import { SmsCodeField } from '#src/widgets/forms/sms-code-field.tsx';
import { AccessLink } from '../access-link.tsx';
import styles from '../access.module.css';
import { CaptchaField, captchaProblems } from '../captcha-field.tsx';
import { hadRecentPasswordReset } from '../passwords/recent-reset.ts';
import { UsernameField } from '../register/username-field.tsx';
import { OtherLoginMethods } from '../social/other-login-methods.tsx';
import { SupportLink } from '../support-link.tsx';
import { PasskeyLogin } from './passkey-login.tsx';
import { StayLoggedIn } from './stay-logged-in.tsx';
import { LOGIN_DRAFT, submitLogin, type LoginKind } from './submit-login.ts';
import { useRememberedLogin } from './use-remembered-login.ts';

const FIELDS = ['username', 'password', 'captcha', ...SMS_FIELDS] as const;
type LoginValues = Values<(typeof FIELDS)[number]>;

export function LoginForm({ loginKind = 'member' }: { loginKind?: LoginKind }) {
  const { t } = useLingui();
  const { offers, dialingCode, problem } = useAccessRules();
  const [tab, setTab] = useState<'username' | 'sms'>('username');
  const [captchaNeeded, setCaptchaNeeded] = useState(false);
  const [offersStayLoggedIn] = useDeviceState(hadRecentPasswordReset, false);
  const [staysLoggedIn, setStaysLoggedIn] = useDeviceState(() => hadRecentPasswordReset() && canEncrypt, false);
  const [canRemember] = useDeviceState(() => canEncrypt, true);
  const offersPasskeys = useOffersPasskeys();
  const bySms = tab === 'sms' && offers.smsLogin;
  const captcha = useCaptcha(captchaNeeded);
  const sms = useSmsCode('login');

  const credentialProblems = (values: LoginValues) =>
    bySms
      ? {
          mobileNum: problem(RULES.mobile, 'mobileNum', values),
          verificationCode: problem(RULES.smsCode, 'verificationCode', values),
        }
      : {
          username: values.username?.trim() ? undefined : t`Enter your username.`,
          password: values.password ? undefined : t`Enter your password.`,
        };

  async function credentials(values: LoginValues) {
    const { username = '', password = '', mobileNum = '' } = values;
    if (!bySms) return { type: 'username' as const, username, password };
    const { verificationCode, ...firebase } = await sms.proof(values);
    if (!firebase.firebaseIdToken) return { type: 'sms' as const, username: mobileNum, password: verificationCode };
    return { type: 'firebase' as const, username: mobileNum, password: '', firebaseMobileNo: mobileNum, ...firebase };
  }

  const form = useForm({
    fields: FIELDS,
    draft: { name: LOGIN_DRAFT, fields: ['username', 'mobileNum', 'countryDialingCode'] },
    validate: (values) => ({ ...credentialProblems(values), ...captchaProblems(captcha, values.captcha) }),
    async submit(values) {
      const payload = { ...(await credentials(values)), ...(await captcha.answer(values.captcha)) };
      const options = { countryDialingCode: dialingCode(values), remember: remember || staysLoggedIn };
      await submitLogin(loginKind, { ...payload, ...options }, remember).catch((error: unknown) => {
        setCaptchaNeeded(detailOf(asFailure(error)).captcha ?? captchaNeeded);
        captcha.renew();
        form.clear('captcha');
        throw error;
      });
    },
  });

  const { remember, restored, setRemember } = useRememberedLogin(({ type, username, password, countryDialingCode }) => {
    if (!form.untouched || form.values.username || form.values.mobileNum) return false;
    setTab(type);
    form.fill(
      type === 'sms' ? { mobileNum: username } : { username, password: settings.rememberPassword ? password : '' },
    );
    form.fill({ countryDialingCode: countryDialingCode || undefined });
    return true;
  });

  function forget() {
    setRemember(false);
    for (const name of ['username', 'password', 'mobileNum'] as const) form.clear(name);
  }

  const tabs = [
    { value: 'username' as const, label: t`Username` },
    { value: 'sms' as const, label: t`Mobile number` },
  ];
  return (
    <>
      <FormLayout form={form} action={t`Log in`}>
        {offers.smsLogin && <Segments label={t`Log in with`} options={tabs} value={tab} onChange={setTab} />}
        {bySms ? (
          <>
            <MobileField form={form} />
            <SmsCodeField sms={sms} form={form} />
          </>
        ) : (
          <>
            <UsernameField
              {...form.field('username')}
              label={offers.mobileSignUp ? t`Username or mobile number` : t`Username`}
              autoComplete={offersPasskeys ? 'username webauthn' : 'username'}
            />
            <PasswordField {...form.field('password')} label={t`Password`} autoComplete="current-password" required />
          </>
        )}
        <CaptchaField captcha={captcha} form={form} />
        <div className={styles.options}>
          <Checkbox
            name={'remember' satisfies keyof InputOf<typeof login>}
            checked={remember}
            disabled={!canRemember}
            onChange={setRemember}
          >{t`Remember me`}</Checkbox>
          {(offers.resetByEmail || offers.resetByPhone) && <AccessLink to="forget">{t`Forgot password?`}</AccessLink>}
          {restored && <button type="button" className={styles.link} onClick={forget}>{t`Forget this account`}</button>}
        </div>
        {offersStayLoggedIn && !remember && (
          <StayLoggedIn name="stayLoggedIn" checked={staysLoggedIn} onChange={setStaysLoggedIn} />
        )}
        {!canRemember && (
          <p className={styles.note}>{t`A login can be remembered only on a secure (https) address.`}</p>
        )}
      </FormLayout>
      {offersPasskeys && <PasskeyLogin remember={remember || staysLoggedIn} savesForm={remember} />}
      {loginKind === 'member' && (
        <>
          <OtherLoginMethods remember={remember || staysLoggedIn} />
          <p className={styles.alternative}>
            {t`No account yet?`} <AccessLink to="register">{t`Sign up`}</AccessLink>
          </p>
        </>
      )}
      <SupportLink />
    </>
  );
}
