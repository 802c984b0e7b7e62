import { useLingui } from '@lingui/react/macro';
import type { ImportKind } from '#contract/staff/import-fields.ts';
import { ButtonLink } from './links.tsx';

/** Leads from a list to the import of its kind. */
export function ImportLink({ kind }: { kind: ImportKind }) {
  const { t } = useLingui();
  return <ButtonLink to="/imports" search={{ kind }} variant="default">{t`Import a file`}</ButtonLink>;
}
