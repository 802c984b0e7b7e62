import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { AccessScreen } from './access-screen.tsx';
import styles from './access.module.css';
import { LoginForm } from './login-form.tsx';

export function LoginScreen() {
  const { t } = useLingui();
  return (
    <AccessScreen title={t`Log in`} greeting={t`Welcome back`}>
      <LoginForm />
      <p className={styles.otherWay}>
        {t`No account yet?`}{' '}
        <Link from="/m/login" to="/m/register" search replace className={styles.link}>{t`Sign up`}</Link>
      </p>
    </AccessScreen>
  );
}
