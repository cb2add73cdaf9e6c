import { getSystemErrorMap } from 'node:util';

/** Why something failed, in a few words fit for an operator. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  // The system's own message, "illegal operation on a directory", would puzzle an operator.
  if (codeOf(error) === 'EISDIR') return 'it is a folder';
  const [, description] = ('errno' in error && getSystemErrorMap().get(Number(error.errno))) || [];
  return description ?? error.message;
}

/** The code that Node or a driver gave an error, such as `EADDRINUSE`. Empty if there is none. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
