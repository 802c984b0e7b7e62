import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import headset from 'icon:headset';
import key from 'icon:key';
import { useAtomValue } from 'jotai';
import { AccountType } from '#contract/session.ts';
import { openPopup } from '#src/domain/popups.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { NightSky } from '#src/ui/night-sky.tsx';
import { Note } from '#src/ui/note.tsx';
import { AppRows } from '#src/widgets/app-rows.tsx';
import { Balance } from '#src/widgets/balance.tsx';
import { MemberCard } from '#src/widgets/member-card.tsx';
import { Screen } from '#src/widgets/screen.tsx';
import styles from './member-screen.module.css';
import { RankCard } from './rank-card.tsx';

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
      {session.type === AccountType.trial ? (
        <>
          <Note>{t`This is a trial account. Its coins do not carry over.`}</Note>
          <Link to="/m/register" className={buttonClass({ primary: true, wide: true })}>{t`Sign up`}</Link>
        </>
      ) : (
        <RankCard />
      )}
      <ListRows>
        <Link to="/m/changePsw">
          <Row icon={key} label={t`Change password`} />
        </Link>
        <button type="button" aria-haspopup="dialog" onClick={() => openPopup('service')}>
          <Row icon={headset} label={t`Contact support`} />
        </button>
        <AppRows />
      </ListRows>
    </Screen>
  );
}
