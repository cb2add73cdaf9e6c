import { fold } from './fold.ts';

export const USERNAME_MIN_LENGTH = 5;
export const USERNAME_MAX_LENGTH = 30;

export type UsernameProblem =
  | 'username_too_short'
  | 'username_too_long'
  | 'username_must_start_letter'
  | 'username_no_special_start_end'
  | 'username_no_consecutive_special';

/** Transliterates before it strips, so that "Élodie" gives "elodie" and not "lodie". */
export function cleanUsername(input: string): string {
  return fold(input).replace(/[^a-z0-9_-]/g, '');
}

/** The first rule that a cleaned username breaks. */
export function findUsernameProblem(username: string): UsernameProblem | undefined {
  if (username.length < USERNAME_MIN_LENGTH) return 'username_too_short';
  if (username.length > USERNAME_MAX_LENGTH) return 'username_too_long';
  if (!/^[a-z]/.test(username)) return 'username_must_start_letter';
  if (/[_-]$/.test(username)) return 'username_no_special_start_end';
  if (/[_-]{2}/.test(username)) return 'username_no_consecutive_special';
  return undefined;
}

/** A valid username made from a name, or '' when the name has no Latin letter or digit. */
export function suggestUsername(firstName: string, lastName: string): string {
  const joined = tidy(`${cleanUsername(firstName)}_${cleanUsername(lastName)}`);
  if (joined === '') return '';
  const name = joined.length < USERNAME_MIN_LENGTH ? joined.replace('_', '') : joined;
  return findUsernameProblem(name) ? tidy(`user${name}`) : name;
}

/** A variant of a suggestion that is taken, or of an empty one. It is valid for any number of up to ten digits. */
export function numberUsername(suggestion: string, number: number): string {
  const digits = String(number);
  return `${(suggestion || 'user').slice(0, USERNAME_MAX_LENGTH - digits.length)}${digits}`;
}

function tidy(username: string): string {
  return username
    .replace(/[_-]{2,}/g, '_')
    .slice(0, USERNAME_MAX_LENGTH)
    .replace(/^[_-]|[_-]$/g, '');
}
