import { applicationCommands } from './application-commands.ts';
import type { StaffCommand } from './command.ts';
import { contentCommands } from './content-commands.ts';
import { contractCommands } from './contract-commands.ts';
import { inboxCommands } from './inbox-commands.ts';
import { ledgerCommand } from './ledger-command.ts';
import { logCommand } from './log-command.ts';
import { memberCommands } from './member-commands.ts';
import { siteCommands } from './site-commands.ts';
import { supportCommands } from './support-commands.ts';

/** A row here is all that a command needs: help, `--json`, the socket and the log follow from it. */
export const STAFF_COMMANDS: StaffCommand[] = [
  ...applicationCommands,
  ...supportCommands,
  ...memberCommands,
  ...inboxCommands,
  ...contractCommands,
  ...contentCommands,
  ...siteCommands,
  ledgerCommand,
  logCommand,
];
