import * as v from 'valibot';
import { argumentLabel, type Argument, type StaffCommand } from '../staff/command.ts';
import { columns } from '../staff/terminal.ts';

const COMMON_OPTIONS = [
  ['--by <name>', 'The name for the staff log (your login name)'],
  ['--json', 'Print the result as JSON'],
];

const indented = (rows: string[][]) =>
  columns(rows)
    .map((row) => `  ${row}`)
    .join('\n');

function spelling(name: string, argument: Argument): string {
  const value = { word: '', switch: '', option: ' <value>', file: ' <path>' }[argument.kind];
  return argumentLabel(name, argument) + value;
}

export const commandList = (commands: StaffCommand[]) => indented(commands.map(({ name, help }) => [name, help]));

export function commandHelp(command: StaffCommand): string {
  const all = Object.entries(command.arguments);
  const usage = all.map(([name, argument]) =>
    v.is(argument.schema, undefined) ? `[${spelling(name, argument)}]` : spelling(name, argument),
  );
  const rows = all.map(([name, argument]) => [spelling(name, argument), argument.help]);
  return `Usage: lantern ${[command.name, ...usage].join(' ')}\n\n${command.help}.\n\n${indented([...rows, ...COMMON_OPTIONS])}`;
}
