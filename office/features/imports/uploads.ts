import { useSyncExternalStore } from 'react';
import { MAX_PIECES, PIECE_BYTES } from '#contract/staff/import-limits.ts';
import { staffCheckImport, staffUploadImport, type Import, type Piece } from '#contract/staff/imports.ts';
import { ask } from '#office/shared/calls/client.ts';
import { queryClient } from '#office/shared/calls/query-client.ts';
import type { ChosenFile } from './chosen-files.ts';
import { showImport } from './use-import.ts';

// Uploads are kept outside any screen, so that they go on while staff work elsewhere in the office.

type Batch = { piece: Piece; bytes: Blob }[];

export interface Upload {
  sent: number;
  total: number;
  /** Why it stopped. `resume` goes on from there. */
  error?: unknown;
  resume: () => void;
}

const uploads = new Map<string, Upload>();
const listeners = new Set<() => void>();

const warnOfLeaving = (event: BeforeUnloadEvent) => event.preventDefault();

function setUpload(id: string, upload: Upload | undefined) {
  if (upload) uploads.set(id, upload);
  else uploads.delete(id);
  if ([...uploads.values()].some(({ error }) => !error)) addEventListener('beforeunload', warnOfLeaving);
  else removeEventListener('beforeunload', warnOfLeaving);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useUpload = (id: string) => useSyncExternalStore(subscribe, () => uploads.get(id));
export const stopUpload = (id: string) => setUpload(id, undefined);

/** Splits large files, and packs small ones together. */
function batchesOf(files: ChosenFile[]) {
  const batches: Batch[] = [];
  let room = 0;
  for (const { name, file, isPicture } of files) {
    for (let offset = 0; offset === 0 || offset < file.size; offset += PIECE_BYTES) {
      const bytes = file.slice(offset, offset + PIECE_BYTES);
      if (bytes.size >= room || batches.at(-1)?.length === MAX_PIECES) {
        batches.push([]);
        room = PIECE_BYTES;
      }
      batches.at(-1)?.push({ piece: { name, isPicture, fileSize: file.size, offset }, bytes });
      room -= bytes.size;
    }
  }
  return batches;
}

function formOf(id: string, batch: Batch) {
  const form = new FormData();
  form.set('id', id);
  form.set('pieces', JSON.stringify(batch.map(({ piece }) => piece)));
  for (const { bytes } of batch) form.append('bytes', bytes);
  return form;
}

/** Sends the files, and then has the import checked. */
export function startUpload({ id, kind, choices }: Import, files: ChosenFile[]) {
  const batches = batchesOf(files);
  let sent = 0;
  const isWanted = () => uploads.get(id)?.resume === resume;
  const show = (error?: unknown) => setUpload(id, { sent, total: batches.length, error, resume });

  async function send() {
    for (const batch of batches.slice(sent)) {
      await ask(staffUploadImport, formOf(id, batch));
      if (!isWanted()) return;
      sent++;
      show();
    }
    await showImport(await ask(staffCheckImport, { id, kind, choices }));
    stopUpload(id);
  }
  function resume() {
    show();
    send().catch((error: unknown) => {
      if (isWanted()) show(error);
      // That also finds out whether the session has ended.
      void queryClient.invalidateQueries();
    });
  }
  resume();
}
