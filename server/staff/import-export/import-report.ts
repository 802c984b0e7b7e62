/** A column that a kind has. A text is listed once for each of the brand's languages, as in `title.th`. */
export interface KnownColumn {
  name: string;
  isRequired: boolean;
  /** The values that it takes, where they are few. */
  choices?: string[];
}

/** How one of the file's columns was read. */
export interface ColumnReading {
  theirs: string;
  /** Null for a column that was skipped. */
  ours: string | null;
  /** The column that a skipped heading nearly names. */
  nearMiss?: string;
  /** Its first value that is not empty. */
  example: string;
}

/** A warning or a problem. One about the whole file has no `row`. */
export interface Remark {
  /** The number of the row in the sheet, or of the item in a JSON list. */
  row?: number;
  /** A whole sentence in the reader's language, which starts with the row, as in "row 12: name is missing". */
  message: string;
  /** The option that would settle it. */
  option?: 'map' | 'set' | 'createVendors' | 'dates' | 'encoding' | 'sheet';
}

export interface RowChange {
  action: 'add' | 'change' | 'remove';
  row?: number;
  key: string;
  /** The row's name or title. */
  label: string;
  /** The values that differ, by column, as the staff log has them. A long text is cut short. */
  before?: Record<string, unknown>;
  after?: Record<string, unknown>;
}

/** Each list of rows in a report is cut off at this length. Its counts are whole. */
export const MAX_LISTED = 200;

/** What an import would do, or did. It is plain JSON. */
export interface ImportReport {
  columns: ColumnReading[];
  knownColumns: KnownColumn[];
  /** The sheets of a workbook, or the lists of a JSON file, where there are several. */
  sheets: string[];
  warnings: Remark[];
  warningCount: number;
  /** With any of these, nothing can be imported. */
  problems: Remark[];
  problemCount: number;
  added: number;
  changed: number;
  removed: number;
  unchanged: number;
  /** The names of the vendors that `createVendors` makes. */
  newVendors: string[];
  changes: RowChange[];
}
