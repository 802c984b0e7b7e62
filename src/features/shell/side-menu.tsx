import { useLingui } from '@lingui/react/macro';
import { useAtomValue } from 'jotai';
import { closePopup, openPopup } from '#src/domain/popups.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { ListRows } from '#src/ui/list-rows.tsx';
import { AppRows } from '#src/widgets/app-rows.tsx';
import { CategoryLinks } from '#src/widgets/list-links.tsx';
import { MemberCard } from '#src/widgets/member-card.tsx';
import styles from './side-menu.module.css';

export default function SideMenu() {
  const { t } = useLingui();
  const session = useAtomValue(sessionAtom);
  return (
    <Dialog variant="drawer" title={t`Menu`} onClose={closePopup}>
      {session ? (
        <MemberCard userName={session.userName} />
      ) : (
        <div className={styles.access}>
          <Button aria-haspopup="dialog" onClick={() => openPopup('login')}>{t`Log in`}</Button>
          <Button primary aria-haspopup="dialog" onClick={() => openPopup('register')}>{t`Sign up`}</Button>
        </div>
      )}
      <CategoryLinks onFollow={closePopup} />
      <ListRows>
        <AppRows />
      </ListRows>
    </Dialog>
  );
}
