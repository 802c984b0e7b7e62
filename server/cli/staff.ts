import { statSync } from 'node:fs';
import { readEnvironment, type Environment } from '#server/platform/config/environment.ts';
import { loadConfig } from '#server/platform/config/load-config.ts';
import { clusterFolder } from '#server/platform/db/cluster-folder.ts';
import { openDatabase } from '#server/platform/db/database.ts';
import { unlockColumns } from '#server/platform/encryption/data-key.ts';
import { localUrlOf } from '#server/platform/http/listen.ts';
import { createQueues } from '#server/platform/jobs/create-queues.ts';
import { logError } from '#server/platform/log.ts';
import { describeError, OperatorError } from '#server/platform/operator-error.ts';
import { printProgress } from '#server/platform/progress.ts';
import { parseInput } from '../staff/command.ts';
import { STAFF_COMMANDS } from '../staff/commands.ts';
import { perform, type StaffRequest } from '../staff/perform.ts';
import { askGateway } from '../staff/socket.ts';
import { escapeControls, escapedCopy, escapedJson } from '../staff/terminal.ts';
import { jobs, listeners, memberData } from './modules.ts';
import { commandHelp, commandList } from './staff-help.ts';
import { readStaffRequest } from './staff-request.ts';

// Opening a mistyped folder would make an empty database, and report that there is nothing to do.
function assertDatabaseIn(dataDir: string) {
  try {
    statSync(clusterFolder(dataDir));
  } catch (error) {
    throw new OperatorError(`DATA_DIR: found no database in ${dataDir} (${describeError(error)})`);
  }
}

export async function runWhereDatabaseIs(environment: Environment, request: StaffRequest): Promise<unknown> {
  if (!environment.databaseUrl) {
    assertDatabaseIn(environment.dataDir);
    const reply = await askGateway(environment.dataDir, request, printProgress);
    if (reply) return reply.result;
  }
  const config = loadConfig(environment.configFile);
  const { batchDb, close } = await openDatabase(environment, logError);
  try {
    await unlockColumns(batchDb, environment.secrets);
    await createQueues(batchDb, jobs);
    const localUrl = localUrlOf(environment.host, environment.port);
    const host = { config, db: batchDb, now: () => new Date(), listeners, memberData, localUrl };
    return await perform(host, request, printProgress);
  } finally {
    await close();
  }
}

export const isStaffWord = (word: string) => STAFF_COMMANDS.some(({ name }) => name.split(' ')[0] === word);

/** Runs the staff command that the words name, and returns what to print. */
export async function runStaffCommand(
  words: string[],
  variables: NodeJS.ProcessEnv,
  onFailedCheck = () => {},
): Promise<string> {
  const end = words.indexOf('--');
  const wantsHelp = (end === -1 ? words : words.slice(0, end)).some((word) => word === '--help' || word === '-h');
  const command = STAFF_COMMANDS.find(({ name }) => name.split(' ').every((part, index) => words[index] === part));
  if (!command) {
    const [group] = words;
    const siblings = STAFF_COMMANDS.filter(({ name }) => name.startsWith(`${group} `));
    if (wantsHelp || words.length === 1) return `Usage: lantern ${group} <command>\n\n${commandList(siblings)}`;
    throw new OperatorError(`"lantern ${group} ${words[1]}" is not a command. See "lantern ${group} --help".`);
  }
  if (wantsHelp) return commandHelp(command);

  const { request, json } = readStaffRequest(command, words.slice(command.name.split(' ').length));
  const input = parseInput(command, request.values);
  const result = await runWhereDatabaseIs(readEnvironment(variables), request);
  const shown = command.save ? command.save(result, input) : result;
  if (command.hasFailed?.(shown)) onFailedCheck();
  return json ? escapedJson(shown) : command.print(escapedCopy(shown)).map(escapeControls).join('\n');
}
