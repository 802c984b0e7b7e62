import { useState, type SubmitEvent } from 'react';
import type { Failure } from '#contract/answer.ts';
import { asFailure } from '#src/domain/failure-text.ts';

export function focusField(form: HTMLFormElement, name: string | undefined) {
  const control = name && form.elements.namedItem(name);
  if (control instanceof HTMLElement) control.focus();
}

/**
 * Sends a form once at a time. `problems` holds what is wrong with each field, in the form's order: they are shown
 * after the first attempt, which goes to the first of them and sends nothing.
 */
export function useSubmission<Name extends string>(
  problems: Record<Name, string | undefined>,
  submit: (form: HTMLFormElement) => Promise<void>,
) {
  const [attempted, setAttempted] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    setAttempted(true);
    setFailure(undefined);
    const invalid = (Object.keys(problems) as Name[]).find((name) => problems[name]);
    if (invalid) return focusField(event.currentTarget, invalid);
    setBusy(true);
    submit(event.currentTarget)
      .catch((error: unknown) => setFailure(asFailure(error)))
      .finally(() => setBusy(false));
  }

  const errors: Partial<typeof problems> = attempted ? problems : {};
  // A POST, so that a submission that escapes the handler cannot put a password in the URL.
  const formProps = { method: 'post', noValidate: true, onSubmit, onInput: () => setFailure(undefined) };
  return { formProps, errors, busy, failure };
}
