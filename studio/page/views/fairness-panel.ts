import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { CLIENT_SEED_MAX_LENGTH, ClientSeed, type FairnessView } from '../../shared/protocol.ts';
import { byId, definitions, onPress, setAvailable } from '../dom.ts';
import { describeFailure } from '../describe-failure.ts';
import type { CallResult, OnlineCalls } from '../studio.ts';

const panel = byId('fairness');
const seedField = byId('client-seed', HTMLInputElement);
const saveButton = byId('save-seed');
const rotateButton = byId('rotate-seed');
const reloadButton = byId('reload-fairness');
let savedSeed = '';

function showStatus(message: string, tone: 'plain' | 'problem' = 'plain'): void {
  const status = byId('fairness-status');
  status.textContent = message;
  status.dataset.tone = tone;
}

const seedInUse = () => ({
  title: t`A round is still open`,
  body: t`The seed would give away its result. Finish your open rounds, in any game, and then rotate it.`,
});

function showSeeds({ serverSeedHash, nextServerSeedHash, clientSeed, nonce, revealed }: FairnessView): void {
  panel.hidden = false;
  // An unsaved seed stays in the field when the server seed is rotated or the panel is reopened.
  if ([savedSeed, clientSeed, ''].includes(seedField.value.trim())) {
    seedField.value = clientSeed;
    seedField.removeAttribute('aria-invalid');
  }
  savedSeed = clientSeed;
  byId('seeds').replaceChildren(
    ...definitions([
      [t`Server seed hash (SHA-256)`, serverSeedHash],
      [t`Hash of the next server seed`, nextServerSeedHash],
      [t`Nonce of your next round`, String(nonce)],
    ]),
  );
  const revealedEntries =
    revealed &&
    definitions([
      [t`Revealed server seed`, revealed.serverSeed],
      [t`Its hash`, revealed.serverSeedHash],
    ]);
  byId('revealed').replaceChildren(...(revealedEntries ?? []));
}

export function createFairnessPanel(api: OnlineCalls, showRounds: (rounds: FairnessView['rounds']) => void) {
  async function update(request: Promise<CallResult<FairnessView>>, confirmation: string): Promise<void> {
    const buttons = [saveButton, rotateButton, reloadButton];
    for (const button of buttons) setAvailable(button, false);
    showStatus(t`Loading…`);
    const answer = await request;
    for (const button of buttons) setAvailable(button, true);

    if (answer.ok) {
      showSeeds(answer.value);
      showRounds(answer.value.rounds);
      const isUnsaved = seedField.value.trim() !== savedSeed;
      showStatus(
        isUnsaved
          ? [confirmation, t`The client seed that you typed is not saved yet.`].join('\n').trim()
          : confirmation,
      );
    } else {
      const { title, body } =
        answer.failure.code === 'studio.round_open' ? seedInUse() : describeFailure(answer.failure);
      showStatus(`${title}\n${body}`, 'problem');
    }
    reloadButton.hidden = !panel.hidden;
  }

  function load(): Promise<void> {
    // The panel is hidden while it loads, so that an old nonce or hash is not taken for the current one.
    panel.hidden = true;
    return update(api.fairness(), '');
  }

  async function saveClientSeed(): Promise<void> {
    const seed = seedField.value.trim();
    if (v.is(ClientSeed, seed))
      return update(api.setClientSeed(seed), t`Client seed saved. It counts from your next round.`);
    seedField.setAttribute('aria-invalid', 'true');
    seedField.focus();
    showStatus(t`Enter 1 to ${{ most: CLIENT_SEED_MAX_LENGTH }} characters.`, 'problem');
  }

  onPress(saveButton, saveClientSeed);
  onPress(rotateButton, () => update(api.rotateServerSeed(), t`A new server seed is in use. The old one is below.`));
  onPress(reloadButton, load);
  // The sandbox forbids submitting a form, so Enter needs its own handler.
  seedField.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.isComposing) saveButton.click();
  });

  return { load };
}
