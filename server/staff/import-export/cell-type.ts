import type { Wording } from '#server/platform/wording.ts';
import type { DateOrder } from './import-options.ts';
import type { Remark } from './import-report.ts';

/** Says what is wrong with one value. The report adds the column's name and the value. */
export class BadCell extends Error {
  readonly wording: Wording;
  readonly option: Remark['option'];

  constructor(wording: Wording, option?: Remark['option']) {
    super('The value cannot be read');
    this.wording = wording;
    this.option = option;
  }
}

export function refuseCell(wording: Wording, option?: Remark['option']): never {
  throw new BadCell(wording, option);
}

export interface CellContext {
  timeZone: string;
  /** Without it, a date that can be read in two ways is refused. */
  dateOrder?: DateOrder;
}

/** How one kind of value is read from a cell that is not empty, and written to one. */
export interface CellType {
  read(text: string, context: CellContext): unknown;
  write(value: never, timeZone: string): string | number | boolean | string[];
  choices?: string[];
  isDate?: boolean;
}
