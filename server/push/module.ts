import { handlers } from './handlers.ts';
import { listeners } from './listeners.ts';
import { memberData } from './member-data.ts';
import { sendNotifications } from './send-notifications.ts';

export const push = { handlers, listeners, jobs: [sendNotifications], memberData };
