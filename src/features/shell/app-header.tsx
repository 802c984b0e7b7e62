import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import list from 'icon:list';
import magnifier from 'icon:magnifying-glass';
import { useAtomValue } from 'jotai';
import { openPopup } from '#src/domain/popups.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { settings } from '#src/platform/settings.ts';
import { buttonClass, IconButton } from '#src/ui/button.tsx';
import { Balance } from '#src/widgets/balance.tsx';
import { Picture } from '#src/widgets/picture.tsx';
import styles from './app-header.module.css';

export function AppHeader() {
  const { t } = useLingui();
  const session = useAtomValue(sessionAtom);
  const search = (
    <IconButton
      svg={magnifier}
      size={22}
      label={t`Search`}
      aria-haspopup="dialog"
      onClick={() => openPopup('search')}
    />
  );
  return (
    <header className={styles.header}>
      <IconButton svg={list} size={22} label={t`Menu`} aria-haspopup="dialog" onClick={() => openPopup('menu')} />
      <Link to="/m/home" aria-label={settings.name} className={styles.brand}>
        <Picture sources={[settings.logoUrl]} width={32} height={32} />
        <span>{settings.name}</span>
      </Link>
      {session ? (
        <>
          <Balance className={styles.balance} />
          {search}
        </>
      ) : (
        <>
          {search}
          <div className={styles.access}>
            <Link to="/m/login" className={buttonClass()}>{t`Log in`}</Link>
            <Link to="/m/register" className={buttonClass({ primary: true })}>
              {t({ message: 'Sign up', context: 'short' })}
            </Link>
          </div>
        </>
      )}
    </header>
  );
}
