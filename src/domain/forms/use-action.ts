import { useState } from 'react';
import type { Failure } from '#contract/answer.ts';
import { asFailure } from '#src/domain/failure-text.ts';
import { refusalText } from './refusals.ts';

/** A write that takes one tap. It is sent once at a time, and its failure stays until the next try. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  function run(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    work()
      .catch((error: unknown) => setFailure(asFailure(error)))
      .finally(() => setBusy(false));
  }
  return { busy, run, error: failure && refusalText(failure) };
}
