import { deleteEndedSessions } from './accounts/sessions.ts';
import { deleteUnusedPictures } from './import-export/unused-pictures.ts';
import { deleteOldImports } from './imports/manage-imports.ts';
import { runImport } from './imports/run-import.ts';
import { memberData } from './member-data.ts';
import { notifyOfChats, pushListeners } from './push/notify-of-chats.ts';
import { linkLogEntries } from './redact-log.ts';
import { deliverMessage, sendDueMessages } from './support/deliver-messages.ts';

export const staff = {
  handlers: {},
  jobs: [
    deleteEndedSessions,
    deliverMessage,
    sendDueMessages,
    notifyOfChats,
    linkLogEntries,
    deleteUnusedPictures,
    runImport,
    deleteOldImports,
  ],
  listeners: pushListeners,
  memberData,
};
