import * as v from 'valibot';
import { between, line } from '#server/platform/config/values.ts';
import type { Argument } from './command.ts';

/** Parses a whole number from 1 to `max`. */
export const typedNumber = (max: number) =>
  v.pipe(
    v.string(),
    v.transform((typed) => (/^\d+$/.test(typed) ? Number(typed) : 0)),
    between(1, max),
  );

export const memberArgument = { kind: 'word', help: "The member's username", schema: line(64) } satisfies Argument;

export const limitArgument = {
  kind: 'option',
  help: 'How many to show at most (50)',
  schema: v.optional(typedNumber(10_000), '50'),
} satisfies Argument;

export const pathArgument = (help: string) =>
  ({ kind: 'word', isPath: true, help, schema: line(4096) }) satisfies Argument;

export const switchArgument = (help: string) =>
  ({ kind: 'switch', help, schema: v.optional(v.boolean(), false) }) satisfies Argument;

/** An option that is given once for each `name=value`. */
export const pairsArgument = (help: string) =>
  ({
    kind: 'option',
    isRepeatable: true,
    help,
    schema: v.pipe(
      v.optional(v.array(v.pipe(v.string(), v.regex(/^[^=]+=/, 'expected two parts with = between them'))), []),
      v.transform((pairs) =>
        Object.fromEntries(
          pairs.map(
            (pair) => [pair.slice(0, pair.indexOf('=')).trim(), pair.slice(pair.indexOf('=') + 1).trim()] as const,
          ),
        ),
      ),
    ),
  }) satisfies Argument;
