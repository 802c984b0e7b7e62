import { localize, type Localized } from '#server/platform/localized.ts';
import { MAX_LISTED, type RowChange } from './import-report.ts';
import { columnOf, keyOf, type Kind, type Row } from './kind.ts';
import type { FilePlan } from './plan-import.ts';
import { loggedChange, valuesOf } from './record-values.ts';

/** The first rows that a plan removes, changes and adds. Each of the three gets a share of the list. */
export function listChanges(kind: Kind, plan: FilePlan, timeZone: string, language: string): RowChange[] {
  const key = keyOf(kind);
  const describe = (row: Row | undefined) => row && valuesOf(kind, row, Object.keys(kind.fields), timeZone);

  function changeOf(action: RowChange['action'], before: Row | undefined, after: Row | undefined): RowChange {
    const row = after ?? before ?? {};
    const label = (row.title ?? row.name ?? row.displayName ?? '') as Localized | string;
    return {
      action,
      row: after && plan.placed.get(after),
      key: String(row[columnOf(kind, key)]),
      label: typeof label === 'string' ? label : localize(label, language),
      ...loggedChange(key, describe(before), describe(after)),
    };
  }

  // `overwritten` holds the changed rows as they were, and then the removed ones.
  const { added, changed, overwritten } = plan;
  const removed = overwritten.slice(changed.length);
  const share = Math.floor(
    MAX_LISTED / Math.max(1, [added, changed, removed].filter(({ length }) => length > 0).length),
  );
  return [
    ...removed.slice(0, share).map((row) => changeOf('remove', row, undefined)),
    ...changed.slice(0, share).map((row, index) => changeOf('change', overwritten[index], row)),
    ...added.slice(0, share).map((row) => changeOf('add', undefined, row)),
  ];
}
