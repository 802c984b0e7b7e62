import type { CallFailure } from './api.ts';
import { problemOf } from './problem.ts';
import { text } from './text/text.ts';

/** A refusal that the page does not know is told in the wallet's own words. */
export function explain(failure: CallFailure): { title: string; body: string } {
  const problem = problemOf(failure);
  const { title, body } = text.problems[problem];
  return { title, body: (problem === 'refused' && failure.message) || body };
}
