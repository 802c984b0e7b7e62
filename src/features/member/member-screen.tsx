import { useLingui } from '@lingui/react/macro';
import headset from 'icon:headset';
import { useAtomValue } from 'jotai';
import { openPopup } from '#src/domain/popups.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { NightSky } from '#src/ui/night-sky.tsx';
import { AppRows } from '#src/widgets/app-rows.tsx';
import { Balance } from '#src/widgets/balance.tsx';
import { MemberCard } from '#src/widgets/member-card.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import styles from './member-screen.module.css';

export function MemberScreen() {
  const { t } = useLingui();
  const session = useAtomValue(sessionAtom);
  if (!session) return null;
  return (
    <Screen title={t`Member centre`} className={styles.screen}>
      <h1 className="visually-hidden">{t`Member centre`}</h1>
      <MemberCard userName={session.userName} />
      <div data-theme="dark" className={styles.wallet}>
        <NightSky className={styles.scene}>
          <p>{t`Play-money balance`}</p>
          <Balance className={styles.balance} />
          <p>{t`Coins have no cash value`}</p>
        </NightSky>
      </div>
      <ListRows>
        <button type="button" aria-haspopup="dialog" onClick={() => openPopup('service')}>
          <Row icon={headset} label={t`Contact support`} />
        </button>
        <AppRows />
      </ListRows>
    </Screen>
  );
}
