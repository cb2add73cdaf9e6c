import type { Person, Settings, User } from '#contract/accounts/accounts.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import type { SessionRow } from './rows.ts';

/** The columns that `presentPerson` needs, for other features' queries to select. */
export const PERSON_COLUMNS = [
  'users.id',
  'users.firstName',
  'users.lastName',
  'users.username',
  'users.pictureId',
  'users.isSample',
] as const;
export type PersonRow = Pick<UserRow, 'id' | 'firstName' | 'lastName' | 'username' | 'pictureId' | 'isSample'>;

export function presentPerson({ id, firstName, lastName, username, pictureId, isSample }: PersonRow): Person {
  return {
    id,
    firstName: firstNameOf({ firstName }),
    lastName: lastName ?? '',
    username: username ?? '',
    profileImageUrl: pictureId && `/api/pictures/${pictureId}`,
    isSample: isSample === 1,
  };
}

export function presentSelf(user: UserRow): User {
  const { email, firstName, lastName, username, city, country } = user;
  return {
    ...presentPerson(user),
    email,
    firstName,
    lastName,
    username,
    city,
    country,
    isAdmin: user.isAdmin === 1,
    isEmailConfirmed: user.isEmailConfirmed === 1,
    hasPassword: user.passwordHash !== null,
  };
}

export function presentSettings(user: UserRow): Settings {
  const { backgroundTheme, darkMode, language, timeZone, weekStart, clock, onboardingStep } = user;
  return {
    backgroundTheme,
    darkMode,
    language,
    timeZone,
    weekStart,
    clock,
    deviceClock: user.deviceClock,
    onboardingStep,
    isPaused: user.isPaused === 1,
    showsPresence: user.showsPresence === 1,
    sendsReceipts: user.sendsReceipts === 1,
    isSearchable: user.isSearchable === 1,
    showsEmail: user.showsEmail === 1,
    isPasskeyOffered: user.isPasskeyOffered === 1,
  };
}

export function presentDevice({ id, browser, system, createdAt, seenAt }: SessionRow, { sessionId }: Caller) {
  return { id, browser, system, createdAt, seenAt, isCurrent: id === sessionId };
}

/** An account has no name until its profile is filled in. The stand-in is a word of both English and French. */
export function firstNameOf({ firstName }: Pick<PersonRow, 'firstName'>): string {
  return firstName ?? 'Incognito';
}

export function fullNameOf(person: PersonRow): string {
  return `${firstNameOf(person)} ${person.lastName ?? ''}`.trim();
}
