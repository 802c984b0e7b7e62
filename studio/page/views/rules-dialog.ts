import { ROUND_INTERVAL_MS, STAKES } from '../../shared/protocol.ts';
import { reelOdds } from '../../shared/reel-odds.ts';
import { PAY_TABLE, STRIPS } from '../../shared/reels.ts';
import { byId, definitions, element, onPress } from '../dom.ts';
import { formatPercent, formatStake } from '../format.ts';
import { text } from '../text/text.ts';
import type { Theme } from '../theme.ts';
import { createFairnessPanel } from './fairness-panel.ts';
import { symbolImage } from './symbol-image.ts';

function showRules(theme: Theme): void {
  const [least, most] = [formatStake(Math.min(...STAKES)), formatStake(Math.max(...STAKES))];
  byId('how-to-play').textContent = text.aboutPlaying(least, most, ROUND_INTERVAL_MS / 1000);

  const rows = PAY_TABLE.map(({ three, two }, rank) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, symbolImage(theme, rank, { decorative: true }), theme.symbol(rank).name),
      element('td', {}, `×${three}`),
      element('td', {}, `×${two}`),
    ),
  );
  byId('pay-rows').replaceChildren(...rows);

  const odds = reelOdds();
  byId('odds-rtp').textContent = formatPercent(odds.returnToPlayer);
  byId('odds-any').textContent = formatPercent(odds.anyReturn);
  byId('odds-above').textContent = formatPercent(odds.aboveStake);

  const listStops = (strip: readonly number[]) =>
    strip.map((rank, stop) => `${stop}\u00a0${theme.symbol(rank).name}`).join(', ');
  byId('strips').replaceChildren(...definitions(STRIPS.map((strip, reel) => [text.reel(reel + 1), listStops(strip)])));
}

export function connectRulesDialog(currentTheme: () => Theme): void {
  const dialog = byId('rules', HTMLDialogElement);
  const fairness = createFairnessPanel(currentTheme);

  onPress(byId('open-rules'), () => {
    showRules(currentTheme());
    dialog.showModal();
    return fairness.load();
  });
  onPress(byId('close-rules'), () => dialog.close());
  // The dialog's children fill it, so only a press on the backdrop lands on the dialog itself.
  dialog.addEventListener('click', (event) => {
    if (event.target === dialog) dialog.close();
  });
}
