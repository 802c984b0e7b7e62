/** A problem that the operator can mend. It is printed as one line, without a stack. */
export class OperatorError extends Error {}

/** The innermost cause: the database driver wraps its errors in one that quotes the query and its parameters. */
export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

export function describeError(error: unknown): string {
  const cause = rootCause(error);
  if (cause instanceof AggregateError) return describeError(cause.errors[0]);
  return cause instanceof Error ? cause.message : String(cause);
}

export const errorCodeOf = (error: unknown) => (error instanceof Error && 'code' in error ? error.code : undefined);
