import trash from 'icon:trash';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { refreshScreen } from '#src/data/keep-fresh.ts';
import { eraseMemberCopies, eraseSharedCopies } from '#src/data/saved-copies.ts';
import { removeOfflineGames } from '#src/domain/offline-games/game-store.ts';
import { useOfflineGames } from '#src/domain/offline-games/use-offline-games.ts';
import { localNumber } from '#src/domain/preferences/numbers.ts';
import { eraseWorkerCaches, usedBytes } from '#src/platform/storage-usage.ts';
import { Button } from '#src/ui/controls/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialogs/dialog.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { OfflineGamesRow } from './offline-games-row.tsx';

export function SavedData() {
  const { t } = useLingui();
  const [bytes, setBytes] = useState<number>();
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const games = useOfflineGames();

  useEffect(() => void usedBytes().then(setBytes), [games]);

  async function clear() {
    close();
    await Promise.all([eraseSharedCopies(), eraseMemberCopies(), eraseWorkerCaches(), removeOfflineGames()]);
    setBytes(await usedBytes());
    showToast(t`Saved data cleared.`);
    // This saves the site status again, because the app cannot start without it.
    refreshScreen();
  }

  const megabytes = bytes === undefined ? undefined : localNumber((bytes / 1e6).toFixed(1));
  return (
    <>
      {games && <OfflineGamesRow games={games} />}
      <ListRows>
        <button type="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          <Row icon={trash} label={t`Clear saved data`} value={megabytes && t`${megabytes} MB used`} />
        </button>
      </ListRows>
      {asking && (
        <Dialog title={t`Clear saved data`} onClose={close}>
          <p>{t`Saved games and pictures will need the network again. Your login and settings stay.`}</p>
          <DialogActions>
            <Button onClick={close}>{t`Cancel`}</Button>
            <Button primary onClick={() => void clear()}>{t`Clear`}</Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
