import { isDeepStrictEqual } from 'node:util';
import { columnOf, keyOf, type Kind } from './kind.ts';
import type { Change } from './read-changes.ts';
import type { RemarkSink } from './remarks.ts';

/** One change for each key. Identical rows count once, and rows that disagree are refused. */
export function distinctChanges(kind: Kind, changes: Change[], problems: RemarkSink, warnings: RemarkSink) {
  const column = keyOf(kind);
  const byKey = new Map<unknown, Change>();
  for (const change of changes) {
    const key = change.values[columnOf(kind, column)];
    const first = byKey.get(key);
    if (key === undefined) problems.add(change.row, (i18n) => i18n._('{column} is missing', { column }));
    else if (!first) byKey.set(key, change);
    else if (isDeepStrictEqual(first.values, change.values)) {
      warnings.add(change.row, (i18n) => i18n._('it repeats an earlier row, and counts once'));
    } else {
      const same = { column: change.matchedOn ?? column, row: first.row };
      problems.add(change.row, (i18n) => i18n._('{column} is the same as in row {row}, but other values differ', same));
    }
  }
  return [...byKey.values()];
}
