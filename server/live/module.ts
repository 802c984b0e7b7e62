import { deleteOldChanges } from './change-log.ts';

export const live = { handlers: {}, jobs: [deleteOldChanges] };
