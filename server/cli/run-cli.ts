import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import type { CreateStudio } from '#contract/play/studio-host.ts';
import { configFileOf, readEnvironment } from '#server/platform/config/environment.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { escapeControls } from '../staff/terminal.ts';

type LoadStudio = () => Promise<CreateStudio>;

const OPTIONS = { identity: { type: 'string' }, postgres: { type: 'boolean' } } as const;
type Options = { identity?: string; postgres?: boolean };

interface Command {
  /** The fewest and the most words that follow its name. */
  words: [number, number];
  options?: (keyof Options)[];
  run: (words: string[], loadStudio: LoadStudio, options: Options) => Promise<string | void>;
}

const environment = () => readEnvironment(process.env);

// Each command imports only its own code, since the whole gateway takes a second to load.
const COMMANDS: Record<string, Command> = {
  init: { words: [0, 1], run: async ([file]) => (await import('./commands/init.ts')).init(file) },
  start: {
    words: [0, 0],
    async run(_, loadStudio) {
      const settings = environment();
      return (await import('./commands/start.ts')).start(settings, await loadStudio());
    },
  },
  shell: {
    words: [1, 1],
    run: async ([folder = '']) => (await import('./commands/shell.ts')).writeShell(process.env, folder),
  },
  locales: {
    words: [1, 2],
    run: async ([action = '', code]) =>
      (await import('./commands/locales.ts')).locales(configFileOf(process.env), action, code),
  },
  restore: {
    words: [1, 1],
    options: ['identity'],
    run: async ([file = ''], _, { identity }) =>
      (await import('./commands/restore.ts')).restore(environment(), file, identity),
  },
  'backup verify': {
    words: [0, 1],
    options: ['identity', 'postgres'],
    async run([file], _, { identity, postgres = false }) {
      const { verifyBackup } = await import('./commands/verify-backup.ts');
      return verifyBackup(environment(), file, { identityFile: identity, onPostgres: postgres });
    },
  },
  '--version': { words: [0, 0], run: async () => (await import('#server/platform/version.ts')).VERSION },
  openapi: {
    words: [0, 0],
    run: async () => JSON.stringify((await import('#server/platform/openapi/document.ts')).openApiDocument(), null, 2),
  },
  check: {
    words: [1, 2],
    run: async ([url = '', appUrl]) =>
      (await import('./commands/check.ts')).check(url, appUrl, process.env.LANTERN_TOKEN, configFileOf(process.env)),
  },
};

// The process exits next, which would cut off what a slow pipe has not taken. A reader such as `head` may leave early.
const print = (stream: NodeJS.WriteStream, text: string) =>
  new Promise((resolve) => stream.on('error', resolve).write(`${text}\n`, resolve));

/** Undefined unless the words are ones that the command takes. */
function readWords({ words: [fewest, most], options = [] }: Command, args: string[]) {
  try {
    const { positionals, values } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const areKnown = Object.keys(values).every((given) => options.some((option) => option === given));
    return areKnown && positionals.length >= fewest && positionals.length <= most ? { positionals, values } : undefined;
  } catch {
    return undefined;
  }
}

async function dispatch(words: string[], loadStudio: LoadStudio, onFailedCheck: () => void): Promise<string | void> {
  const nameLength = Object.hasOwn(COMMANDS, words.slice(0, 2).join(' ')) ? 2 : 1;
  const name = words.slice(0, nameLength).join(' ');
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const wantsHelp = !name || name === 'help' || words.some((word) => word === '--help' || word === '-h');
  if (!command) {
    const { isStaffWord, runStaffCommand } = await import('./staff.ts');
    if (isStaffWord(name)) {
      // V8 would let the heap reach four times what is in use, and a large import would then need far more memory.
      setFlagsFromString('--heap-growing-percent=50');
      return runStaffCommand(words, process.env, onFailedCheck);
    }
  }
  if (wantsHelp) return (await import('./commands/help.ts')).HELP;
  const given = command && readWords(command, words.slice(nameLength));
  if (!given) {
    throw new OperatorError(`"lantern ${words.join(' ')}" is not a command. See "lantern --help".`);
  }
  return command.run(given.positionals, loadStudio, given.values);
}

/** Returns the exit code. */
export async function runCli(words: string[], loadStudio: LoadStudio): Promise<number> {
  try {
    let exitCode = 0;
    const result = await dispatch(words, loadStudio, () => (exitCode = 1));
    if (result) await print(process.stdout, result);
    return exitCode;
  } catch (error) {
    if (error instanceof OperatorError) {
      await print(process.stderr, [error.message, ...error.details].map(escapeControls).join('\n'));
    } else console.error(error);
    return 1;
  }
}
