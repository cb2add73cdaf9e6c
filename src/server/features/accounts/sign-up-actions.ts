import { randomInt, randomUUID } from 'node:crypto';
import type { accounts } from '#contract/accounts/accounts.ts';
import { LANGUAGE_SETTINGS, type Language } from '#contract/language.ts';
import type { Body } from '#contract/route.ts';
import { romanize } from '#core/text/romanize.ts';
import { numberUsername, suggestUsername } from '#core/text/username.ts';
import type { Context } from '#server/platform/context.ts';
import { toFlag } from '#server/platform/db/flag.ts';
import { inTransaction } from '#server/platform/db/transaction.ts';
import type { UserRow } from '#server/platform/db/user-row.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { isInviteOnly } from './access.ts';
import { publishWithAdmins, searchKeyOf } from './actions.ts';
import { mailLink } from './link-actions.ts';
import { isRightPassword, vetAndHash } from './passwords.ts';
import { findUserBy, insertUser } from './queries.ts';

type Arrival = Omit<Body<typeof accounts.register>, 'password' | 'stayConnected'> & { language: Language };
type SignUp = Body<typeof accounts.register> & Arrival & { isSample?: boolean };

const BLANK = {
  isEmailConfirmed: 0,
  passwordHash: null,
  signUpClientId: null,
  username: null,
  searchKey: null,
  city: '',
  country: '',
  pictureId: null,
  backgroundTheme: 'classic',
  weekStart: 'auto',
  clock: 'auto',
  deviceClock: '24',
  onboardingStep: null,
  isPaused: 0,
  isSearchable: 1,
  showsEmail: 0,
  showsPresence: 1,
  sendsReceipts: 1,
  isAdmin: 0,
  isPasskeyOffered: 0,
  isSuspended: 0,
  isSample: 0,
  activeOn: null,
} as const;

/** Someone who arrives with a whole name gets a username. If it is taken, a longer and longer number is added. */
async function insertWithUsername(ctx: Context, row: UserRow, { firstName, lastName }: Arrival) {
  if (!firstName || !lastName) return insertUser(ctx.db, row);
  const suggestion = suggestUsername(romanize(firstName), romanize(lastName));
  for (let tries = 0; ; tries++) {
    const isPlain = tries === 0 && suggestion !== '';
    const username = isPlain ? suggestion : numberUsername(suggestion, randomInt(2, 100 * 10 ** tries));
    const user = await insertUser(ctx.db, { ...row, username, searchKey: searchKeyOf({ ...row, username }) });
    if (user || (await findUserBy(ctx.db, 'email', row.email))) return user;
  }
}

export async function refuseUninvited(ctx: Context, { inviter = '', token = '' }: Pick<Arrival, 'inviter' | 'token'>) {
  if (!(await isInviteOnly(ctx))) return;
  const isInvited = inviter ? ctx.ports.isInvitation(ctx, inviter, token) : ctx.ports.isOpenGroupLink(ctx, token);
  if (!(await isInvited)) throw new ApiError('invite_only');
}

/** Gives undefined when the address is taken. The caller must be in a transaction, which also queues the mail. */
export async function createAccount(
  ctx: Context,
  arrival: Arrival,
  known: Partial<UserRow>,
): Promise<UserRow | undefined> {
  const { email, timeZone = 'UTC', darkMode = 'false' } = arrival;
  await refuseUninvited(ctx, arrival);
  const language = LANGUAGE_SETTINGS[arrival.language];
  const row: UserRow = {
    ...BLANK,
    id: randomUUID(),
    email,
    firstName: arrival.firstName ?? null,
    lastName: arrival.lastName ?? null,
    timeZone,
    darkMode,
    language,
    createdAt: ctx.clock.now(),
    ...known,
  };
  const user = await insertWithUsername(ctx, row, arrival);
  if (user) await publishWithAdmins(ctx, [], { kind: 'profile', id: user.id });
  if (user && !user.isEmailConfirmed && ctx.config.mail) await mailLink(ctx, 'confirm', user);
  return user;
}

export async function register(ctx: Context, signUp: SignUp): Promise<UserRow> {
  const passwordHash = await vetAndHash(ctx, signUp.password, signUp.email, 'password');
  const known = {
    passwordHash,
    signUpClientId: signUp.clientId ?? null,
    isSample: toFlag(signUp.isSample ?? false),
    isPasskeyOffered: toFlag(!signUp.isSample),
  };
  const created = await inTransaction(ctx, [], (ctx) => createAccount(ctx, signUp, known));
  return created ?? resumeSignUp(ctx, signUp);
}

/** The address is taken. If this request repeats a sign-up whose reply was lost, it gets the account that was made. */
async function resumeSignUp(ctx: Context, { email, password, clientId }: SignUp): Promise<UserRow> {
  const user = await findUserBy(ctx.db, 'email', email);
  if (user && user.signUpClientId === clientId && (await isRightPassword(ctx, user.passwordHash, password)))
    return user;
  throw new ApiError('email_taken', { field: 'email' });
}
