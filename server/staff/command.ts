import * as v from 'valibot';
import { OperatorError } from '../operator-error.ts';
import type { Services } from '../services.ts';

/** `db` is a transaction, which also writes the staff log. */
export type StaffContext = Pick<Services, 'config' | 'db' | 'now'>;

export interface Argument {
  /** A `word` goes by its place, and the others by `--name`. A `file` is read where the command is typed. */
  kind: 'word' | 'option' | 'switch' | 'file';
  help: string;
  /** Takes the text as typed, `true` for a switch, or a file's content. */
  schema: v.GenericSchema;
}

type Arguments = Record<string, Argument>;
type InputOf<Given extends Arguments> = { [Name in keyof Given]: v.InferOutput<Given[Name]['schema']> };

interface Definition<Given extends Arguments, Result, Shown> {
  /** One or two words. */
  name: string;
  help: string;
  arguments: Given;
  /** Runs where the database is. Its result travels as JSON. */
  run: (input: InputOf<Given>, context: StaffContext) => Promise<Result>;
  /** Runs where the command was typed, to write files. What it gives is shown in place of the result. */
  save?: (result: Result, input: InputOf<Given>) => Shown;
  /** The lines for a reader. Control codes in the result's texts have been spelled out. */
  print: (shown: Shown) => string[];
}

export type StaffCommand = Definition<Arguments, unknown, unknown>;

/** Checks a command's parts against one another. The table of commands cannot keep those types apart. */
export const defineCommand = <Given extends Arguments, Result, Shown = Result>(
  definition: Definition<Given, Result, Shown>,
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
