import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import fire from 'icon:fire-duotone';
import { useAtomValue } from 'jotai';
import { gameVendors } from '#contract/games.ts';
import { useResource } from '#src/data/use-resource.ts';
import { categoryTitle, GAME_LISTS, listOfCategory } from '#src/domain/game-lists.ts';
import { closePopup, openPopup } from '#src/domain/popups.ts';
import { sessionAtom } from '#src/domain/session/session.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Icon } from '#src/ui/icon.tsx';
import { ListRows } from '#src/ui/list-rows.tsx';
import { AppRows } from '#src/widgets/app-rows.tsx';
import { CATEGORY_ICONS } from '#src/widgets/category-icons.ts';
import { MemberCard } from '#src/widgets/member-card.tsx';
import styles from './side-menu.module.css';

export default function SideMenu() {
  const { t, i18n } = useLingui();
  const session = useAtomValue(sessionAtom);
  const categories = useResource(gameVendors, {}).value?.sorting ?? [];
  const lists = [
    { list: 'hot-games' as const, icon: fire, title: GAME_LISTS['hot-games'].title },
    ...categories.map(({ gameCategory }) => ({
      list: listOfCategory(gameCategory),
      icon: CATEGORY_ICONS[gameCategory],
      title: categoryTitle(gameCategory),
    })),
  ];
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
      <nav aria-label={t`Games`} className={styles.lists}>
        {lists.map(({ list, icon, title }) => (
          <Link key={list} to="/m/$list" params={{ list }} onClick={closePopup}>
            <Icon svg={icon} size={22} />
            {i18n._(title)}
          </Link>
        ))}
      </nav>
      <ListRows>
        <AppRows />
      </ListRows>
    </Dialog>
  );
}
