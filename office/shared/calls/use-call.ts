import { useLingui } from '@lingui/react/macro';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import type { InputOf, OutputOf } from '#contract/core/call.ts';
import type { StaffCall } from '#contract/staff/staff-call.ts';
import { ask } from './client.ts';
import { notifyDone, notifyFailure } from './notify.ts';
import { queryClient } from './query-client.ts';
import { useIsStreamOpen } from './stream.ts';

interface ReadOptions {
  enabled?: boolean;
  /** Asks again this often, in milliseconds. Such a call should be declared `background`. */
  refetchInterval?: number;
  /** For a call that the stream keeps fresh: asks this often while there is no stream, or the call is failing. */
  pollMs?: number;
  /** Keeps the last answer on screen while the next one loads, as a list does when its filters change. */
  keepsPrevious?: boolean;
}

export function useRead<C extends StaffCall>(
  call: C,
  input: InputOf<C>,
  { keepsPrevious, pollMs, ...rest }: ReadOptions = {},
) {
  const { i18n } = useLingui();
  const isStreamOpen = useIsStreamOpen();
  return useQuery<OutputOf<C>>({
    queryKey: [call.path, input, call.localized && i18n.locale],
    queryFn: ({ signal }) => ask(call, input, signal),
    ...(keepsPrevious && { placeholderData: keepPreviousData }),
    // Each such read is an entry in the staff log.
    refetchOnWindowFocus: !call.logged,
    refetchInterval: ({ state }) => (isStreamOpen && !state.error ? false : pollMs),
    ...rest,
  });
}

interface WriteOptions<Value> {
  /** A notification that says what was done. */
  done?: string;
  /** The form shows the failure itself, so there is no notification of it. */
  showsFailure?: boolean;
  onSuccess?: (value: Value) => unknown;
}

/** As `useWrite`, for a write that takes more than one call. */
export function useSteps<Input, Value>(
  run: (input: Input) => Promise<Value>,
  { done, showsFailure, onSuccess }: WriteOptions<Value> = {},
) {
  return useMutation({
    mutationFn: run,
    onSuccess(value) {
      if (done) notifyDone(done);
      return onSuccess?.(value);
    },
    onError: (error) => showsFailure || notifyFailure(error),
    onSettled: () => void queryClient.invalidateQueries(),
  });
}

/** After a write, whatever its outcome, everything on screen is read again. */
export const useWrite = <C extends StaffCall>(call: C, options?: WriteOptions<OutputOf<C>>) =>
  useSteps((input: InputOf<C> | FormData) => ask(call, input), options);
