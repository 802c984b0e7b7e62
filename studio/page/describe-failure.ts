import type { CallFailure } from './studio.ts';
import { problemOf } from './problem.ts';
import { problemTexts } from './text/problems.ts';

/** An unknown refusal is shown with the wallet's own message. */
export function describeFailure(failure: CallFailure): { title: string; body: string } {
  const problem = problemOf(failure);
  const { title, body } = problemTexts()[problem];
  // The studio's own refusals have no message apart from their code.
  const hasMessage = problem === 'refused' && !failure.message?.endsWith(failure.code ?? '');
  return { title, body: (hasMessage && failure.message) || body };
}
