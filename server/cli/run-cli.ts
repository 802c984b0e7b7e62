import type { CreateStudio } from '#contract/studio-host.ts';
import { readEnvironment } from '../config/environment.ts';
import { OperatorError } from '../operator-error.ts';
import { STAFF_COMMANDS } from '../staff/commands.ts';
import { harmless } from '../staff/terminal.ts';
import { commandList } from './staff-help.ts';
import { isStaffWord, runStaffCommand } from './staff.ts';
import { start } from './start.ts';
import { writeShell } from './write-shell.ts';

const HELP = `Usage: lantern <command>

  start           Serve the app and the gateway on one port
  shell <folder>  Write the branded app into a folder, for a static host

For staff, each with --help and --json:

${commandList(STAFF_COMMANDS)}

Settings, from the environment:

  PORT            4173
  HOST            127.0.0.1
  DATA_DIR        ./lantern-data, where the embedded database lives
  DATABASE_URL    A PostgreSQL URL, used instead of the embedded database
  LANTERN_CONFIG  A JSON file with the brand and other settings
  LANTERN_DEMO    1 or 0; by default on only with the embedded database on loopback

Secrets of the services that the config names:

  SMS_AUTH_TOKEN, SMTP_URL, LINE_CLIENT_SECRET, GOOGLE_CLIENT_SECRET,
  FACEBOOK_CLIENT_SECRET, TELEGRAM_CLIENT_SECRET`;

// The process exits next, which would cut off what a slow pipe has not taken. A reader such as `head` may leave early.
const print = (text: string) =>
  new Promise((resolve) => process.stdout.on('error', resolve).write(`${text}\n`, resolve));

async function dispatch(words: string[], createStudio: CreateStudio) {
  const [command, argument] = words;
  if (command && isStaffWord(command)) return print(await runStaffCommand(words, process.env));
  if (!command || words.some((word) => word === '--help' || word === '-h')) return console.log(HELP);
  if (command === 'start' && words.length === 1) return start(readEnvironment(process.env), createStudio);
  if (command === 'shell' && argument && words.length === 2) return writeShell(process.env.LANTERN_CONFIG, argument);
  throw new OperatorError(`"lantern ${words.join(' ')}" is not a command. See "lantern --help".`);
}

/** Gives the exit code. */
export async function runCli(words: string[], createStudio: CreateStudio): Promise<number> {
  try {
    await dispatch(words, createStudio);
    return 0;
  } catch (error) {
    console.error(error instanceof OperatorError ? harmless(error.message) : error);
    return 1;
  }
}
