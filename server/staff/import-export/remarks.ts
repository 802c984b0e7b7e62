import type { Texts } from '#server/platform/texts.ts';
import type { Problem, Wording } from '#server/platform/wording.ts';
import type { Remark } from './import-report.ts';

/** Past this many rows with one message, only the first is listed. */
const MAX_REPEATS = 10;

/** Takes what is wrong with a row, or with the whole file if there is no row. */
export interface RemarkSink {
  add(row: number | undefined, problem: Problem, option?: Remark['option']): void;
}

/** Stops the reading of a file that cannot be used at all. */
export class BadFile extends Error {
  readonly wording: Wording;
  readonly option: Remark['option'];

  constructor(wording: Wording, option?: Remark['option']) {
    super('The file cannot be imported');
    this.wording = wording;
    this.option = option;
  }
}

export const wordingOf = (problem: Problem) => (typeof problem === 'function' ? problem : problem.wording);

/** Gathers a file's problems or its warnings, so that one run names them all. */
export class Remarks implements RemarkSink {
  private readonly i18n: Texts;
  private readonly found: Remark[];

  constructor(i18n: Texts, found: Remark[] = []) {
    this.i18n = i18n;
    this.found = found;
  }

  get count() {
    return this.found.length;
  }

  add(row: number | undefined, problem: Problem, option?: Remark['option']) {
    this.found.push({ row, message: wordingOf(problem)(this.i18n), option });
  }

  copy() {
    return new Remarks(this.i18n, [...this.found]);
  }

  /** In the file's order. The rows of a JSON file are called items. */
  list(hasItems: boolean): Remark[] {
    const { i18n } = this;
    const repeats = new Map<string, number>();
    for (const { message } of this.found) repeats.set(message, (repeats.get(message) ?? 0) + 1);
    return this.found
      .toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))
      .flatMap((remark) => {
        const { row, message } = remark;
        const count = repeats.get(message);
        if (!count) return [];
        if (row === undefined) return remark;
        const place = hasItems ? i18n._('item {row}', { row }) : i18n._('row {row}', { row });
        if (count <= MAX_REPEATS) return { ...remark, message: `${place}: ${message}` };
        repeats.delete(message);
        return {
          ...remark,
          message: `${i18n._('{place} and {others} more', { place, others: count - 1 })}: ${message}`,
        };
      });
  }
}
