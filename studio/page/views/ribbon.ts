import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { formatCoins } from '#contract/core/coins.ts';
import { JACKPOT_GAME_PERCENT } from '../../shared/jackpot.ts';
import type { SessionView } from '../../shared/protocol.ts';
import type { Rules } from '../../shared/rules.ts';
import { byId, element } from '../dom.ts';
import type { OnlineCalls, Studio } from '../studio.ts';

const JACKPOT_POLL_MS = 25_000;

const ribbon = byId('ribbon');
const pool = element('b');

export function showJackpot(amount: number): void {
  pool.textContent = formatCoins(amount);
}

/** Other players change the jackpot too. After a failed request, the last amount stays. */
function pollJackpot(online: OnlineCalls): void {
  async function read(): Promise<void> {
    if (document.hidden) return;
    const answer = await online.jackpot();
    if (answer.ok) showJackpot(answer.value.jackpot);
  }
  setInterval(() => void read(), JACKPOT_POLL_MS);
}

/** Shows the jackpot above the game panel, or the reason why this session cannot win it. */
export function showRibbon({ online }: Studio, { mode }: SessionView, { jackpotPercent }: Rules): void {
  const labels = { coins: t`Balance`, trial: t`Trial balance`, free: t`Free credit`, practice: t`Practice credit` };
  const notes = {
    coins: t`This game has no jackpot`,
    trial: t`Trial account · no jackpot`,
    free: t`Free play · your balance is not used`,
    practice: t`Offline · practice credit`,
  };
  ribbon.dataset.mode = mode;
  byId('balance-label').textContent = labels[mode];
  if (mode !== 'coins' || jackpotPercent === 0 || !online) return ribbon.replaceChildren(notes[mode]);

  const label = jackpotPercent === JACKPOT_GAME_PERCENT ? t`Triple-chance jackpot` : i18n._('Jackpot');
  ribbon.replaceChildren(`${label} `, pool);
  pollJackpot(online);
}
