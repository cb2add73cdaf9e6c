import { z } from 'zod';
import { cleanUsername, findUsernameProblem } from '#core/text/username.ts';
import { problem } from '../errors.ts';
import {
  MAX_EMAIL_LENGTH,
  MAX_ID_LENGTH,
  MAX_LINK_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PASSWORD_LENGTH,
  MAX_SETTING_LENGTH,
  MIN_PASSWORD_LENGTH,
} from '../limits.ts';
import { defineRoute } from '../route.ts';
import { clientId, id, isPrintable, line, seen, timeZone } from '../values.ts';

export const email = line(MAX_EMAIL_LENGTH)
  .toLowerCase()
  .refine((text) => z.regexes.html5Email.test(text), problem('bad_email'));

export const password = z.string().max(MAX_PASSWORD_LENGTH).refine(isPrintable, problem('control_character'));

const usernameInput = line(MAX_ID_LENGTH).overwrite(cleanUsername);

const username = usernameInput.superRefine((value, context) => {
  const code = findUsernameProblem(value);
  if (code) context.addIssue({ code: 'custom', ...problem(code) });
});

/** An unknown value is stored as it is, and the page shows its default in its place. */
const setting = line(MAX_SETTING_LENGTH).min(1);
const darkMode = z.union([setting, z.boolean().transform(String)]);

/** The signed-in person, as only they see themselves. */
export const user = z.object({
  id: z.string(),
  email: z.string(),
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  username: z.string().nullable(),
  profileImageUrl: z.string().nullable(),
  city: z.string(),
  country: z.string(),
  isAdmin: z.boolean(),
  isEmailConfirmed: z.boolean(),
  hasPassword: z.boolean().describe('False for someone who has only passkeys or providers'),
  isSample: z.boolean(),
});

/** Someone else, as anyone signed in may see them. */
export const person = z.object({
  id: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  username: z.string(),
  profileImageUrl: z.string().nullable(),
  isSample: z.boolean(),
});

const choices = z.object({
  weekStart: z.enum(['auto', 'monday', 'saturday', 'sunday']).describe('`auto` follows the locale'),
  clock: z.enum(['auto', '12', '24']),
  deviceClock: z
    .enum(['12', '24'])
    .describe('What `auto` stands for in notifications and mail. The page keeps it up to date'),
  onboardingStep: z.enum(['calendar', 'invite']).nullable().describe('Where onboarding resumes'),
  isPaused: z.boolean().describe('To everyone, I look like a person with no data'),
  showsPresence: z.boolean(),
  sendsReceipts: z.boolean().describe('Whether others learn what I have read'),
  isSearchable: z.boolean(),
  showsEmail: z.boolean().describe('To friends'),
  isPasskeyOffered: z.boolean().describe('On after a sign-up or a reset with a password, until the offer is answered'),
});

const settings = choices.extend({
  backgroundTheme: z.string(),
  darkMode: z.string().describe("'true' means on, anything else off"),
  language: z.string().describe("'English' or 'French'"),
  timeZone: z.string(),
});

export type User = z.input<typeof user>;
export type Person = z.input<typeof person>;
export type Settings = z.input<typeof settings>;

const carried = z.string().max(MAX_LINK_LENGTH).optional();

/** The invitation and the destination in a visitor's link, which are carried through signing in. */
export const arrival = z.object({ ref: carried, inviter: carried, token: carried, redirect_after: carried });

const name = line(MAX_NAME_LENGTH).min(1);

/** What every way of signing up sends, besides its password or passkey. */
export const newcomer = z.object({
  email,
  firstName: name.optional().describe('With `lastName`, it completes the profile, and a username is made from them'),
  lastName: name.optional(),
  timeZone: timeZone.optional(),
  darkMode: darkMode.optional(),
  stayConnected: z.boolean().optional(),
  inviter: id.optional().describe("With `token`, a member's invite link, which an invite-only server asks for"),
  token: id.optional().describe("Without `inviter`, the token of a group's link, which serves as well"),
  clientId,
});

export const accounts = {
  startLogin: defineRoute({
    method: 'GET',
    path: '/api/login',
    summary:
      'Go to the sign-in page, carrying an invitation and the page to come back to. A browser that names no such page goes to the sign-up',
    access: 'public',
    query: arrival,
    status: 302,
  }),
  register: defineRoute({
    method: 'POST',
    path: '/api/auth/register',
    summary: 'Create an account and sign in',
    access: 'public',
    body: newcomer.extend({ password: password.min(MIN_PASSWORD_LENGTH) }),
    reply: user,
    status: 201,
    rateLimits: ['signUp'],
  }),
  login: defineRoute({
    method: 'POST',
    path: '/api/auth/login',
    summary: 'Sign in',
    access: 'public',
    body: z.object({ email, password: password.min(1), stayConnected: z.boolean().optional() }),
    reply: user,
    rateLimits: ['signInFromAddress', 'signInToAccount'],
  }),
  logout: defineRoute({
    method: 'POST',
    path: '/api/auth/logout',
    summary: 'Sign out of this browser',
    access: 'public',
  }),
  getUser: defineRoute({
    method: 'GET',
    path: '/api/auth/user',
    summary: 'Who I am',
    access: 'user',
    reply: user,
    dependsOn: ['account'],
  }),
  updateProfile: defineRoute({
    method: 'PUT',
    path: '/api/profile',
    summary: 'Set my name, my username and where I live. With `seen`, only the fields that it names change',
    access: 'user',
    body: z.object({
      firstName: name,
      lastName: name,
      username,
      city: line(MAX_NAME_LENGTH).optional(),
      country: line(MAX_NAME_LENGTH).optional(),
      seen,
    }),
    reply: user,
  }),
  checkUsername: defineRoute({
    method: 'GET',
    path: '/api/profile/username/availability/:username',
    summary: 'Whether I may take a username',
    access: 'user',
    params: z.object({ username: usernameInput }),
    reply: z.object({ available: z.boolean(), message: z.string() }),
    rateLimits: ['search'],
    dependsOn: [],
  }),
  getSettings: defineRoute({
    method: 'GET',
    path: '/api/user/settings',
    summary: 'My settings',
    access: 'user',
    reply: settings,
    dependsOn: ['settings'],
  }),
  updateSettings: defineRoute({
    method: 'PUT',
    path: '/api/user/settings',
    summary: 'Change some of my settings',
    access: 'user',
    body: choices.extend({ backgroundTheme: setting, darkMode, language: setting, timeZone }).partial(),
    reply: settings,
  }),
};
