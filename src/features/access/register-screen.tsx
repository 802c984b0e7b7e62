import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { AccessScreen } from './access-screen.tsx';
import styles from './access.module.css';
import { RegisterForm } from './register-form.tsx';

export function RegisterScreen() {
  const { t } = useLingui();
  return (
    <AccessScreen title={t`Sign up`} greeting={t`Free, with play money only`}>
      <RegisterForm />
      <p className={styles.otherWay}>
        {t`Already have an account?`}{' '}
        <Link from="/m/register" to="/m/login" search replace className={styles.link}>{t`Log in`}</Link>
      </p>
    </AccessScreen>
  );
}
