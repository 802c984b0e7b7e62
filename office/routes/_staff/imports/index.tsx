import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { IMPORT_KINDS } from '#contract/staff/import-fields.ts';
import { ImportsScreen } from '#office/features/imports/imports-screen.tsx';
import { filter } from '#office/shared/lists/search-params.ts';

export const Route = createFileRoute('/_staff/imports/')({
  validateSearch: v.object({ kind: filter(v.picklist(IMPORT_KINDS)) }),
  component: ImportsScreen,
});
