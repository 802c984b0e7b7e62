import controller from 'icon:game-controller';
import trash from 'icon:trash';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState } from 'react';
import { removeOfflineGames } from '#src/domain/offline-games/game-store.ts';
import { bytesOf, type OfflineGame } from '#src/domain/offline-games/space.ts';
import { useListedGames } from '#src/domain/offline-games/use-listed-games.ts';
import { localNumber } from '#src/domain/preferences/numbers.ts';
import { Button, IconButton } from '#src/ui/controls/button.tsx';
import { Dialog } from '#src/ui/dialogs/dialog.tsx';
import { ListRows, Row } from '#src/ui/list-rows.tsx';
import { Caption, Stack } from '#src/widgets/layout/cards.tsx';

function Space({ games }: { games: OfflineGame[] }) {
  const { t } = useLingui();
  const megabytes = localNumber((Math.ceil(bytesOf(games) / 1e5) / 10).toFixed(1));
  return t`${megabytes} MB used`;
}

function GameRows({ games }: { games: OfflineGame[] }) {
  const { t } = useLingui();
  const status = useRef<HTMLOutputElement>(null);
  function remove(nodeId?: string) {
    // The button that was pressed is about to go.
    status.current?.focus();
    void removeOfflineGames(nodeId);
  }
  return (
    <Stack>
      <Caption>{t`These play with practice credit, and never touch your balance.`}</Caption>
      <output ref={status} tabIndex={-1}>
        <Space games={games} />
      </output>
      <ListRows>
        {useListedGames(games).map(({ nodeId, gameName }) => (
          <div key={nodeId}>
            <Row
              label={gameName}
              mark={
                <IconButton svg={trash} size={20} label={`${t`Remove`}: ${gameName}`} onClick={() => remove(nodeId)} />
              }
            />
          </div>
        ))}
      </ListRows>
      {games.length > 1 && <Button wide onClick={() => remove()}>{t`Remove all`}</Button>}
    </Stack>
  );
}

/** The space that saved games take, and a sheet to remove them. */
export function OfflineGamesRow({ games }: { games: OfflineGame[] }) {
  const { t } = useLingui();
  const [isOpen, setIsOpen] = useState(false);
  if (games.length === 0 && !isOpen) return null;
  return (
    <>
      <ListRows>
        <button type="button" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
          <Row icon={controller} label={t`Offline games`} value={<Space games={games} />} />
        </button>
      </ListRows>
      {isOpen && (
        <Dialog variant="sheet" title={t`Offline games`} onClose={() => setIsOpen(false)}>
          <GameRows games={games} />
        </Dialog>
      )}
    </>
  );
}
