import { randomUUID } from 'node:crypto';
import { PIECE_BYTES } from '#contract/staff/import-limits.ts';

export function pieceForm(id, piece, bytes) {
  const form = new FormData();
  form.set('id', id);
  form.set('pieces', JSON.stringify([{ isPicture: false, offset: 0, fileSize: bytes.length, ...piece }]));
  form.set('bytes', new Blob([bytes]));
  return form;
}

export async function uploadFile(staff, id, name, content, isPicture = false) {
  const bytes = Buffer.from(content);
  for (let offset = 0; offset === 0 || offset < bytes.length; offset += PIECE_BYTES) {
    const piece = { name, isPicture, offset, fileSize: bytes.length };
    await staff.ask('staffUploadImport', pieceForm(id, piece, bytes.subarray(offset, offset + PIECE_BYTES)));
  }
}

/** Starts an import, and sends its file as the office does. Gives its id. */
export async function startImport(staff, kind, content, fileName = `${kind}.csv`) {
  const id = randomUUID();
  await staff.ask('staffCreateImport', { id, kind, fileName, choices: {} });
  await uploadFile(staff, id, fileName, content);
  return id;
}
