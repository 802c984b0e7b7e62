import * as v from 'valibot';
import type { Config } from '#server/platform/config/schema.ts';
import type { EventContext } from '#server/platform/events.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Services } from '#server/platform/services.ts';

/** What the modules' actions need, whether a running gateway or the command itself has opened the database. */
export type StaffHost = EventContext &
  Pick<Services, 'memberData'> & {
    /** Where the gateway listens, for a link to a site that has no public address. */
    localUrl?: string;
  };

export interface StaffContext extends StaffHost {
  /** The host's settings. `config` adds the stored overrides to them. */
  fileConfig: Config;
  progress: (text: string) => void;
  /** Aborts when the gateway that runs the command is stopping. */
  signal: AbortSignal;
}

export type PrepareContext = StaffContext & { onEnd: (cleanUp: () => Promise<void>) => void };

export interface Argument {
  /** A `word` is positional, and the others are given as `--name`. A `file` is read where the command is typed. */
  kind: 'word' | 'option' | 'switch' | 'file';
  /** An `option` that may be given several times. Its schema takes the list. */
  isRepeatable?: boolean;
  /** Made absolute where the command is typed, for `prepare` or `run` to open. */
  isPath?: boolean;
  help: string;
  /** Takes the text as typed, `true` for a switch, or a file's content. */
  schema: v.GenericSchema;
}

type Arguments = Record<string, Argument>;
type InputOf<Given extends Arguments> = { [Name in keyof Given]: v.InferOutput<Given[Name]['schema']> };

interface Definition<Given extends Arguments, Stored, Result, Shown, Prepared> {
  /** One or two words. */
  name: string;
  help: string;
  arguments: Given;
  /** The staff log files it among the reads. */
  isRead?: boolean;
  /** Runs the transaction on one snapshot of the database. */
  snapshot?: boolean;
  /** Slow work that comes before the transaction, since a transaction holds up every request on the embedded database. */
  prepare?: (input: InputOf<Given>, context: PrepareContext) => Promise<Prepared>;
  /** Runs where the database is, in the transaction that also writes the staff log. Its result travels as JSON. */
  run: (input: InputOf<Given>, context: StaffContext, prepared: Prepared) => Promise<Stored>;
  /** Slow work that comes after the transaction has committed. What it returns becomes the result. */
  finish?: (stored: Stored, context: StaffContext) => Promise<Result>;
  /** Runs where the command was typed, to write files. What it returns is shown in place of the result. */
  save?: (result: Result, input: InputOf<Given>) => Shown;
  /** Formats the result for a terminal. Control codes in its texts are already escaped. */
  print: (shown: Shown) => string[];
  /** For a check: whether the command exits with 1 after it has printed this result. */
  hasFailed?: (shown: Shown) => boolean;
}

export type StaffCommand = Definition<Arguments, unknown, unknown, unknown, unknown>;

/** Type-checks a command's parts against one another, then erases the types so that one list can hold them all. */
export const defineCommand = <Given extends Arguments, Stored, Result = Stored, Shown = Result, Prepared = undefined>(
  definition: Definition<Given, Stored, Result, Shown, Prepared>,
) => definition as unknown as StaffCommand;

export const argumentLabel = (name: string, { kind }: Argument) => (kind === 'word' ? `<${name}>` : `--${name}`);

export function parseInput(command: StaffCommand, values: Record<string, unknown>): Record<string, unknown> {
  const parse = (name: string, argument: Argument) => {
    const result = v.safeParse(argument.schema, values[name], { abortEarly: true });
    if (result.success) return result.output;
    const problem = values[name] === undefined ? ' is missing' : `: ${result.issues[0].message}`;
    throw new OperatorError(`${argumentLabel(name, argument)}${problem}. See "lantern ${command.name} --help".`);
  };
  return Object.fromEntries(Object.entries(command.arguments).map(([name, argument]) => [name, parse(name, argument)]));
}
