import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import headset from 'icon:headset';
import house from 'icon:house';
import houseFilled from 'icon:house-fill';
import user from 'icon:user-circle';
import userFilled from 'icon:user-circle-fill';
import { openPopup } from '#src/domain/popups.ts';
import { useUnreadTotal } from '#src/domain/unread.ts';
import { cx } from '#src/lib/class-names.ts';
import { Icon } from '#src/ui/icon.tsx';
import styles from './footer-menu.module.css';

const MAX_SHOWN_COUNT = 99;

export function FooterMenu({ current }: { current: 'home' | 'member' }) {
  const { t } = useLingui();
  const unread = useUnreadTotal();
  const itemClass = (section?: typeof current) => cx(styles.item, section === current && styles.current);
  return (
    <div className={styles.space}>
      <nav aria-label={t`Main`} className={styles.menu}>
        <Link to="/m/home" className={itemClass('home')}>
          <Icon svg={current === 'home' ? houseFilled : house} />
          {t`Home`}
        </Link>
        <button type="button" aria-haspopup="dialog" className={itemClass()} onClick={() => openPopup('service')}>
          <Icon svg={headset} />
          {t`Support`}
        </button>
        <Link to="/m/member/home" className={itemClass('member')}>
          <Icon svg={current === 'member' ? userFilled : user} />
          {t`Member`}
          {unread > 0 && (
            <span className={styles.count}>
              {unread > MAX_SHOWN_COUNT ? `${MAX_SHOWN_COUNT}+` : unread}
              <span className="visually-hidden"> {t`unread`}</span>
            </span>
          )}
        </Link>
      </nav>
    </div>
  );
}
