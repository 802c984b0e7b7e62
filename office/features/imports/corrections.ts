import type { ImportChoices, ImportKind, ImportReport } from '#contract/staff/import-fields.ts';

/** What each part of the screen needs to show how the file was read, and to change it. */
export interface Corrections {
  kind: ImportKind;
  report: ImportReport;
  choices: ImportChoices;
  /** Lays a change over the choices, and has the file checked again. */
  correct: (change: ImportChoices) => void;
}

export const without = (record: Record<string, string> | undefined, key: string) =>
  Object.fromEntries(Object.entries(record ?? {}).filter(([name]) => name !== key));

/** A mapping's `map` holds both headings and values. This tells them apart by what an entry leads to. */
export const isRenamedValue = ({ knownColumns }: ImportReport, ours: string) =>
  !knownColumns.some(({ name }) => name === ours) && knownColumns.some(({ choices }) => choices?.includes(ours));
