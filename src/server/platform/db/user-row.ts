import type { Settings } from '#contract/accounts/accounts.ts';
import type { Instant } from '#core/time/instant.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import type { Flag } from './flag.ts';

export interface UserRow {
  id: string;
  email: string;
  isEmailConfirmed: Flag;
  /** Null for someone who has only passkeys or providers. */
  passwordHash: string | null;
  signUpClientId: string | null;
  firstName: string | null;
  lastName: string | null;
  username: string | null;
  /** The folded name and username, for search and sorting. */
  searchKey: string | null;
  city: string;
  country: string;
  pictureId: string | null;
  backgroundTheme: string;
  darkMode: string;
  language: string;
  timeZone: string;
  weekStart: Settings['weekStart'];
  clock: Settings['clock'];
  deviceClock: Settings['deviceClock'];
  onboardingStep: Settings['onboardingStep'];
  isPaused: Flag;
  isSearchable: Flag;
  showsEmail: Flag;
  showsPresence: Flag;
  sendsReceipts: Flag;
  isPasskeyOffered: Flag;
  isAdmin: Flag;
  isSuspended: Flag;
  isSample: Flag;
  /** The last day, in UTC, on which they were counted as active. */
  activeOn: PlainDate | null;
  createdAt: Instant;
}
