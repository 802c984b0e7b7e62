import type { StaffHandlers } from '../calls/staff-handlers.ts';
import {
  applyImport,
  checkImport,
  createImport,
  discardImport,
  listImports,
  readImportState,
  uploadPieces,
} from './manage-imports.ts';
import { deleteMapping, listMappings, saveMapping } from './mappings.ts';

export const importHandlers = {
  staffImports: (_, context) => listImports(context),
  staffImport: readImportState,
  staffCreateImport: createImport,
  staffUploadImport: uploadPieces,
  staffCheckImport: checkImport,
  staffApplyImport: applyImport,
  staffDiscardImport: discardImport,

  staffImportMappings: listMappings,
  staffSaveImportMapping: saveMapping,
  staffDeleteImportMapping: deleteMapping,
} satisfies Partial<StaffHandlers>;
