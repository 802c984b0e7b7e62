import type { SessionView } from '../../shared/protocol.ts';
import { byId, onPress, setAvailable } from '../dom.ts';
import type { Stage } from '../stage.ts';
import type { Studio } from '../studio.ts';
import { createFairnessPanel } from './fairness-panel.ts';
import { showRoundHistory } from './round-history.ts';
import { showRules } from './rules-content.ts';

/** Returns a function that opens the dialog, optionally at the past draws. */
export function connectRulesDialog({ online }: Studio, session: SessionView, stage: Stage) {
  const dialog = byId('rules', HTMLDialogElement);
  const fairness = online && createFairnessPanel(online, (rounds) => showRoundHistory(stage, session.title, rounds));
  byId('online-rules').hidden = !online;

  async function open(section?: 'draws'): Promise<void> {
    showRules(stage, session);
    dialog.showModal();
    if (section) {
      byId('draws-title').focus();
      byId('draws-title').scrollIntoView();
    }
    await fairness?.load();
  }

  setAvailable(byId('open-rules'), true);
  onPress(byId('open-rules'), open);
  onPress(byId('close-rules'), () => dialog.close());
  // The dialog's children fill it, so only a press on the backdrop lands on the dialog itself.
  dialog.addEventListener('click', (event) => {
    if (event.target === dialog) dialog.close();
  });
  return open;
}
