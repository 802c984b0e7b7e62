import { t } from '@lingui/core/macro';
import { describeFailure } from './describe-failure.ts';
import { exitToLobby } from './lobby.ts';
import { endsPlay, problemOf } from './problem.ts';
import type { SessionView } from '../shared/protocol.ts';
import type { CallFailure, Studio } from './studio.ts';
import { hideNotice, showNotice } from './views/notice.ts';
import { showResult } from './views/result.ts';

/** A bet and a draw can fail at the same time, and the one notice must let both go on. */
const waiting: (() => void)[] = [];

/** Covers the scene with the problem, and resolves when the player tries again. If that cannot help, it never does. */
export function stopPlay(failure: CallFailure, advice?: string): Promise<void> {
  const { title, body } = describeFailure(failure);
  showResult('');
  return new Promise((resolve) => {
    function tryAgain(): void {
      hideNotice();
      showResult(t`Loading…`);
      for (const goOn of waiting.splice(0)) goOn();
    }
    if (endsPlay(problemOf(failure)))
      return showNotice({ title, body, actionLabel: t`Back to the lobby`, action: exitToLobby });
    waiting.push(resolve);
    showNotice({ title, body: advice ?? body, actionLabel: t`Try again`, action: tryAgain });
  });
}

export async function fetchSession(studio: Studio): Promise<SessionView> {
  for (;;) {
    const answer = await studio.openSession();
    if (answer.ok) return answer.value;
    await stopPlay(answer.failure);
  }
}
