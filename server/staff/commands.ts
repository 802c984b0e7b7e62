import { applicationCommands } from './application-commands.ts';
import type { StaffCommand } from './command.ts';
import { logCommand } from './log-command.ts';
import { supportCommands } from './support-commands.ts';

/** A row here is all that a command needs: help, `--json`, the socket and the log follow from it. */
export const STAFF_COMMANDS: StaffCommand[] = [...applicationCommands, ...supportCommands, logCommand];
