/**
 * Returns the input if it has the shape of an Apple app-specific password, `abcd-efgh-ijkl-mnop`. Refusing any other
 * shape keeps people from sending us their main Apple password.
 */
export function readAppPassword(input: string): string | undefined {
  const password = input.trim();
  return /^[a-z0-9]{4}(-[a-z0-9]{4}){3}$/i.test(password) ? password : undefined;
}
