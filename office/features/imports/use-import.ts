import { useMutation, useQuery } from '@tanstack/react-query';
import * as v from 'valibot';
import { IMPORT_PROGRESS_PATH, ImportProgress } from '#contract/staff/import-fields.ts';
import { staffCheckImport, staffImport, type Import } from '#contract/staff/imports.ts';
import { ask, refusalCode } from '#office/shared/calls/client.ts';
import { notifyFailure } from '#office/shared/calls/notify.ts';
import { queryClient } from '#office/shared/calls/query-client.ts';

const POLL_MS = 400;

const keyOf = (id: string) => [staffImport.path, id];
export const isWorking = ({ state }: Pick<Import, 'state'>) => state === 'checking' || state === 'applying';

/** Shows a write's answer at once, since the next read may have to wait for the import. */
export async function showImport(answer: Import) {
  await queryClient.cancelQueries({ queryKey: keyOf(answer.id) });
  queryClient.setQueryData(keyOf(answer.id), answer);
}

export const useImport = (id: string) =>
  useQuery({
    queryKey: keyOf(id),
    queryFn: ({ signal }) => ask(staffImport, { id }, signal),
    // A refusal would only be repeated, while a lost connection may come back.
    refetchInterval: ({ state: { data, error } }) =>
      data && isWorking(data) && !refusalCode(error)?.startsWith('staff.') ? POLL_MS * (error ? 10 : 1) : false,
  });

const progressCall = { ...staffImport, path: IMPORT_PROGRESS_PATH, output: v.nullable(ImportProgress) } as const;

/** The gateway that does the work knows best. Any other replica has only what was last stored. */
export function useProgress({ id, revision, state, progress }: Import) {
  const { data } = useQuery({
    queryKey: [IMPORT_PROGRESS_PATH, id, revision, state],
    queryFn: ({ signal }) => ask(progressCall, { id }, signal),
    refetchInterval: ({ state: { error } }) => POLL_MS * (error ? 10 : 1),
  });
  return data ?? progress;
}

export type Correction = Pick<Import, 'kind' | 'choices'>;

/** Has the file checked again. Corrections show at once, and are sent in the order in which they were made. */
export function useCorrections(stored: Import) {
  const { id } = stored;
  const { mutate, isPending, variables } = useMutation({
    scope: { id },
    mutationFn: ({ kind, choices }: Correction) => ask(staffCheckImport, { id, kind, choices }),
    onSuccess: showImport,
    onError(error) {
      notifyFailure(error);
      void queryClient.invalidateQueries();
    },
  });
  const shown: Import = isPending ? { ...stored, ...variables, state: 'checking', progress: null } : stored;
  return { shown, check: mutate };
}
