import { t } from '@lingui/core/macro';
import { MAX_FILE_MB, MAX_PICTURES, MAX_PICTURES_MB } from '#contract/staff/import-limits.ts';
import { MAX_PICTURE_MB } from '#contract/staff/pictures.ts';
import { sum } from '#office/shared/figures/format.ts';

const MB = 1024 * 1024;
const PICTURE = /\.(png|jpe?g|webp|gif|avif|svg|tiff?|heic|bmp)$/i;
const ROWS = /\.(csv|tsv|txt|json|xlsx|xlsm|xls|ods)$/i;
/** What a system or an open Excel leaves in a folder. */
const HIDDEN = /^(\.|~\$)/;

export interface ChosenFile {
  /** Its path, from the dropped folder down. */
  name: string;
  file: File;
  isPicture: boolean;
}

export const chosen = (file: File, name = file.webkitRelativePath || file.name): ChosenFile => ({
  name,
  file,
  isPicture: PICTURE.test(name),
});

async function filesIn(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [chosen(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found = [];
  for (;;) {
    // A folder's entries come a hundred at a time.
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    for (const inner of entries) found.push(...(await filesIn(inner)));
  }
}

export async function droppedFiles({ items }: DataTransfer) {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesIn(entry) : file ? [chosen(file)] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Gives the files to send, with that of the rows first, or says why they cannot be sent. */
export function filesToSend(all: ChosenFile[], needsRows: boolean): { files: ChosenFile[] } | { problem: string } {
  const visible = all.filter(({ file }) => !HIDDEN.test(file.name));
  const pictures = visible.filter(({ isPicture }) => isPicture);
  // A file that comes alone is sent whatever its name, and the gateway says what is wrong with it.
  const [rows, other] = visible.filter(
    ({ name, isPicture }) => !isPicture && (visible.length === 1 || ROWS.test(name)),
  );
  if (!rows && (needsRows || pictures.length === 0)) {
    return { problem: t`Choose a CSV, Excel or JSON file. Its pictures can come with it, or later.` };
  }
  if (rows && other) {
    const [first, second] = [rows.name, other.name];
    return { problem: t`${first} and ${second} both hold rows. Import one file at a time.` };
  }
  const files = rows ? [{ ...rows, name: rows.file.name }, ...pictures] : pictures;
  for (const { name, file, isPicture } of files) {
    const megabytes = isPicture ? MAX_PICTURE_MB : MAX_FILE_MB;
    if (file.size > megabytes * MB) return { problem: t`${name} is larger than ${megabytes} MB.` };
  }
  if (pictures.length > MAX_PICTURES || sum(pictures.map(({ file }) => file.size)) > MAX_PICTURES_MB * MB) {
    const [count, megabytes] = [MAX_PICTURES, MAX_PICTURES_MB];
    return { problem: t`An import may have ${count} pictures, of ${megabytes} MB in all.` };
  }
  return { files };
}
