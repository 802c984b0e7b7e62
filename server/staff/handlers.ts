import { accountHandlers } from './accounts/handlers.ts';
import { contentHandlers } from './content/handlers.ts';
import { gameHandlers } from './games/handlers.ts';
import { importHandlers } from './imports/handlers.ts';
import { memberHandlers } from './members/handlers.ts';
import { moneyHandlers } from './money/handlers.ts';
import { pushHandlers } from './push/handlers.ts';
import { reportHandlers } from './reports/handlers.ts';
import { settingHandlers } from './settings/handlers.ts';
import { setupHandlers } from './setup/handlers.ts';
import { supportHandlers } from './support/handlers.ts';
import type { StaffHandlers } from './calls/staff-handlers.ts';

export const staffHandlers: StaffHandlers = {
  ...accountHandlers,
  ...memberHandlers,
  ...moneyHandlers,
  ...supportHandlers,
  ...pushHandlers,
  ...contentHandlers,
  ...gameHandlers,
  ...importHandlers,
  ...reportHandlers,
  ...settingHandlers,
  ...setupHandlers,
};
