import type { StaffCommand } from './command.ts';
import { accountCommands } from './commands/accounts.ts';
import { applicationCommands } from './commands/applications.ts';
import { contentCommands } from './commands/content.ts';
import { contractCommands } from './commands/contracts.ts';
import { inboxCommands } from './commands/inbox.ts';
import { jobsCommand } from './commands/jobs.ts';
import { ledgerCommand } from './commands/ledger.ts';
import { logCommand } from './commands/log.ts';
import { memberCommands } from './commands/members.ts';
import { raffleCommands } from './commands/raffles.ts';
import { settingCommands } from './commands/settings.ts';
import { setupCommands } from './commands/setup.ts';
import { siteCommands } from './commands/site.ts';
import { supportCommands } from './commands/support.ts';
import { ticketCommands } from './commands/tickets.ts';

/** Listing a command here gives it help, `--json`, the socket and the staff log. */
export const STAFF_COMMANDS: StaffCommand[] = [
  ...setupCommands,
  ...accountCommands,
  ...applicationCommands,
  ...supportCommands,
  ...memberCommands,
  ...inboxCommands,
  ...ticketCommands,
  ...raffleCommands,
  ...contractCommands,
  ...contentCommands,
  ...siteCommands,
  ...settingCommands,
  ledgerCommand,
  jobsCommand,
  logCommand,
];
