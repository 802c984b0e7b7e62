import * as v from 'valibot';
import { between } from '../config/values.ts';
import type { Argument } from './command.ts';

/** A whole number as it is typed. */
export const typedNumber = (max: number) =>
  v.pipe(
    v.string(),
    v.transform((typed) => (/^\d+$/.test(typed) ? Number(typed) : 0)),
    between(1, max),
  );

export const limitArgument = {
  kind: 'option',
  help: 'How many to show at most (50)',
  schema: v.optional(typedNumber(10_000), '50'),
} satisfies Argument;
