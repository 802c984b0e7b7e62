import { useAtomValue } from 'jotai';
import { shownPopupAtom } from '#src/domain/popups.ts';
import { useContractPrompt } from '#src/features/agent-prompts/use-contract-prompt.ts';
import { useLoginPopupPrompt } from '#src/features/announcements/use-login-popup-prompt.ts';

/** Opens the popups that come unasked. */
export function HomePrompts() {
  // Each closed popup gives the next its turn.
  useAtomValue(shownPopupAtom);
  useContractPrompt();
  useLoginPopupPrompt();
  return null;
}
