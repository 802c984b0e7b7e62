import check from 'icon:check-circle-fill';
import download from 'icon:download-simple';
import { useLingui } from '@lingui/react/macro';
import { useEffect } from 'react';
import type { GameCopy } from '#contract/play/game-copy.ts';
import { useAction } from '#src/domain/forms/use-action.ts';
import { removeOfflineGames, saveOfflineGame } from '#src/domain/offline-games/game-store.ts';
import { refreshKnownBreak } from '#src/domain/offline-games/known-break.ts';
import { IconButton } from '#src/ui/controls/button.tsx';
import { showToast } from '#src/ui/dialogs/toast.tsx';

interface SaveButtonProps {
  nodeId: string;
  name: string;
  copy: GameCopy;
  isKept: boolean;
}

/** Saves the game that has just opened. Pressing it keeps the game until it is removed by hand. */
export function SaveButton({ nodeId, name, copy, isKept }: SaveButtonProps) {
  const { t } = useLingui();
  const action = useAction();
  useEffect(() => void saveOfflineGame({ nodeId, name, isKept: false }, copy), [nodeId, name, copy]);
  // A break that stopped this game must also close its saved copy.
  useEffect(() => () => refreshKnownBreak(), []);

  async function toggle() {
    if (isKept) await removeOfflineGames(nodeId);
    else if (await saveOfflineGame({ nodeId, name, isKept: true }, copy)) showToast(t`Saved for offline play.`);
    else showToast(t`There is no room for this game. Remove others in Settings.`, 'error');
  }
  return (
    <IconButton
      svg={isKept ? check : download}
      size={22}
      label={t`Save for offline play`}
      aria-pressed={isKept}
      onClick={() => action.run(toggle)}
    />
  );
}
