import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';

/** The texts of `index.html`, by the names that its attributes use. */
const markupTexts = (): Record<string, string> => ({
  sessionTime: t`Session`,
  netResult: t`Net result`,
  rulesTitle: t`Rules and fairness`,
  yourBet: t`Your bet`,
  mute: t`Mute the sound`,
  rounds: t`Rounds`,
  balance: t`Balance`,
  lowerStake: t`Lower the stake`,
  stake: t`Stake`,
  raiseStake: t`Raise the stake`,
  close: t`Close`,
  howToPlay: t`How to play`,
  oddsTitle: t`Return to player (RTP)`,
  aboutOdds: t`These are averages over very many rounds. Earlier rounds and the size of your stake do not change them.`,
  aboutInterruptions: t`If a round is interrupted, it is either finished and paid, or cancelled and its stake returned.`,
  jackpot: i18n._('Jackpot'),
  pastResults: t`Past results`,
  aboutDraws: t`Each draw has a seed of its own. Its hash is shown here before you bet, and the seed once it is drawn.`,
  fairnessTitle: t`Provably fair`,
  aboutFairness: t`Each round follows from a secret server seed, your client seed and a counter, the nonce. You see the server seed’s hash before you play, so the seed cannot be swapped. Rotate it to reveal it and check your rounds.`,
  clientSeed: t`Client seed`,
  save: t`Save`,
  rotateSeed: t`Rotate and reveal the server seed`,
  tryAgain: t`Try again`,
  checkTitle: t`Check a round`,
  aboutChecking: t`Take the HMAC-SHA256 of “clientSeed:nonce:block”, with the server seed as its key and the block counting from 0. Read each 4 bytes as a big-endian number and divide it by 2³². A pick of N is the next such number times N, rounded down.`,
  recentRounds: t`Your latest rounds`,
});

/** In the markup, `data-text` names an element's content, and `data-label` its accessible name. */
export function translatePage(): void {
  const texts = markupTexts();
  function textNamed(name = ''): string {
    const found = texts[name];
    if (!found) throw new Error(`No text is named ${name}`);
    return found;
  }
  for (const node of document.querySelectorAll<HTMLElement>('[data-text]')) {
    node.textContent = textNamed(node.dataset.text);
  }
  for (const node of document.querySelectorAll<HTMLElement>('[data-label]')) {
    node.setAttribute('aria-label', textNamed(node.dataset.label));
  }
}
