import type { Refusal } from '#server/platform/http/refusal.ts';
import { OperatorError } from '#server/platform/operator-error.ts';

/** A refusal has a code, by which the office says it in the reader's language. */
export type Problem = string | Refusal;

/** Gathers what is wrong with a file, so that one run names every bad row. */
export class Problems {
  private readonly found: { order: number; line: string }[] = [];

  add(place: string, problem: Problem) {
    const text = typeof problem === 'string' ? problem : problem.message;
    this.found.push({ order: Number(/\d+/.exec(place)?.[0]), line: `${place}: ${text}` });
  }

  list() {
    return this.found.toSorted((a, b) => a.order - b.order).map(({ order, line }) => ({ row: order, message: line }));
  }

  refuseIfAny() {
    const { length } = this.found;
    if (length === 0) return;
    const details = this.found.toSorted((a, b) => a.order - b.order).map(({ line }) => line);
    throw new OperatorError(
      `Nothing was imported. The file has ${length} ${length === 1 ? 'problem' : 'problems'}:`,
      details,
    );
  }
}
