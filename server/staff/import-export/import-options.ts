import type { Texts } from '#server/platform/texts.ts';

/** A CSV, JSON or .xlsx file, wherever it came from. */
export interface ImportFile {
  name: string;
  bytes: Buffer;
  /** Reads a picture that a row names. Without it, a picture must be an address. */
  readPicture?: (name: string) => Promise<Buffer>;
}

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ImportOptions {
  /** From a heading of the file to a column, such as `title.en`. An empty column skips the heading. It also maps a value to a choice, such as a game type. */
  map?: Record<string, string>;
  /** From a column to the value that every row gets. */
  set?: Record<string, string>;
  /** Makes the vendors that games name and the site lacks. */
  createVendors?: boolean;
  /** Settles dates such as 01/02/2027. */
  dates?: DateOrder;
  /** Also deletes the rows that the file lacks. */
  replace?: boolean;
  encoding?: string;
  /** The sheet of a workbook, or the list of a JSON file, where there are several. */
  sheet?: string;
  /** The language of the warnings and problems. They are English by default. */
  language?: string;
  /** Words them in place of that language's own texts. */
  texts?: Texts;
}

export interface ImportProgress {
  /** Pictures are converted while the file is read. The other two steps belong to storing it. */
  step: 'converting' | 'pictures' | 'rows';
  done: number;
  total: number;
}
export type OnProgress = (progress: ImportProgress) => void;
