import { backUpOnSchedule } from './backup/scheduled-backups.ts';
import { deleteExpiredRateLimits } from './limits/delete-expired.ts';

export const platform = {
  handlers: {},
  jobs: [backUpOnSchedule, deleteExpiredRateLimits],
};
